# A reader connects between two runs of records. Where it starts decides whether it gets the first.
format: 1
brokers: 1
topics:
  orders: { replicas: [[1]] }
producers:
  shop: {}
consumers:
  report: { topic: orders, auto.offset.reset: $start, enable.auto.commit: false }
params: { start: latest, before: 3, after: 2 }
steps:
  - send: { by: shop, to: orders, key: A, value: "old{n}", count: $before, flush: true }
  - wait: 1s
  - poll: report
  - send: { by: shop, to: orders, key: B, value: "new{n}", count: $after, flush: true }
  - wait: 1s
  - poll: report
expect:
  consumers.report.read.count: $after
