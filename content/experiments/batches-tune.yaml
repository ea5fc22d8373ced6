# Under the defaults this stream takes many requests. A longer linger helps only together with a larger batch.
format: 1
brokers: 1
topics:
  clicks: { replicas: [[1]] }
producers:
  app: {}
steps:
  - send: { by: app, to: clicks, key: A, value: "c{n}", count: 40, size: 3000, every: 3ms }
  - wait: 2s
settle: 1s
expect:
  facts[type=request-sent].count: { min: 10 }
  sends.result.distinct: [acked]
