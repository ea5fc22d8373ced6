# Equal batches in one segment, for counting index entries.
format: 1
params: { count: 10, size: 1000 }
brokers: 1
topics:
  events: { index.interval.bytes: 4096 }
producers:
  app: {}
steps:
  - send: { by: app, to: events, value: "e{n}", count: $count, size: $size, every: 400ms }
  - wait: 7s
expect:
  partitions.events-0.segments: [0]
  partitions.events-0.logEndOffset: $count
