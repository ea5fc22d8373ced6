# A steady stream. A batch's linger counts from its first record, and later ones don't extend it.
format: 1
brokers: 1
topics:
  clicks: { replicas: [[1]] }
producers:
  app: { linger.ms: $linger, batch.size: $batch }
params: { linger: 50, batch: 16384, count: 24, gap: 4ms, size: 100, requests: 2 }
variants:
  none: { linger: 0, requests: 24 }
  usual: { linger: 5, requests: 12 }
steps:
  - send: { by: app, to: clicks, key: A, value: "c{n}", count: $count, size: $size, every: $gap }
  - wait: 3s
settle: 1s
expect:
  facts[type=request-sent].count: $requests
  sends.result.distinct: [acked]
