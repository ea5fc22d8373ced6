format: 1
kind: number
experiment: partitions-offsets
vary: { busy: [5, 3, 6], quiet: [2, 3, 1] }
answer: sends.last.offset
mistakes:
  topic-wide: { query: sends.count, offset: -1 }
  from-one: { offset: 1 }
facts: ["facts[type=send-acked].last"]
