# A batch with no room for the next record leaves at once. Only the last one waits out the linger.
format: 1
brokers: 1
topics:
  clicks: { replicas: [[1]] }
producers:
  app: { linger.ms: 5000, batch.size: 16384 }
params: { count: 7, size: 5000, early: 6 }
variants:
  oversize: { count: 3, size: 20000, early: 2 }
steps:
  - send: { by: app, to: clicks, key: A, value: "c{n}", count: $count, size: $size, every: 200ms }
  - wait: 3s
  - mark: early
  - wait: 5s
settle: 6s
expect:
  marks.early.partitions.clicks-0.records.count: $early
  facts[type=request-sent].count: 3
  sends.result.distinct: [acked]
