# `send` returns while its record still lingers in the producer. Waiting for each result pays the linger every time.
format: 1
brokers: 1
topics:
  clicks: { replicas: [[1]] }
producers:
  app: { linger.ms: $linger }
params: { linger: 3000, count: 3, waits: false, arrived: 0, requests: 1 }
variants:
  one-by-one: { linger: 500, waits: true, arrived: 3, requests: 3 }
steps:
  - send: { by: app, to: clicks, key: A, value: "c{n}", count: $count, size: 2000, flush: $waits }
  - mark: returned
  - wait: 5s
expect:
  marks.returned.partitions.clicks-0.records.count: $arrived
  facts[type=request-sent].count: $requests
  sends.result.distinct: [acked]
