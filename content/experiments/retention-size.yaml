# A segment goes only if what remains still fills retention.bytes. Nobody asks whether it has been read.
format: 1
params: { limit: 1000000 }
brokers: 1
config: { log.retention.check.interval.ms: 1000 }
topics:
  clips: { segment.bytes: 1048576, retention.bytes: $limit }
producers:
  studio: {}
consumers:
  editor: { topic: clips, auto.offset.reset: earliest, enable.auto.commit: false }
steps:
  - send: { by: studio, to: clips, value: intro, size: 400000, flush: true }
  - poll: { by: editor, max: 1 }
  - commit: editor
  - close: editor
  - send: { by: studio, to: clips, value: "c{n}", count: 7, size: 400000, every: 500ms }
  - wait: 7s
  - poll: editor
expect:
  partitions.clips-0.segments: [4, 6]
  partitions.clips-0.replicas.1.segmentBytes.sum: { min: $limit }
  consumers.editor.read.offset: [0, 4, 5, 6, 7]
  consumers.editor.error: null
