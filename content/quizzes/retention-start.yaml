format: 1
kind: number
experiment: retention-size
vary: { limit: [2000000, 500000, 1000000] }
setup: { settings: [segment.bytes, retention.bytes] }
show: [segments]
answer: partitions.clips-0.logStartOffset
mistakes: { under-limit: { offset: 2 }, single: { offset: 1 }, commit: committed.editor.clips-0 }
values: { left: partitions.clips-0.replicas.1.segmentBytes.sum }
facts: ["facts[type=segment-deleted]", "facts[type=position-set].last"]
