# Records that were read and committed outlast a restart. A newcomer gets them only if it asks for the earliest.
format: 1
brokers: 1
topics:
  orders: { replicas: [[1]] }
producers:
  shop: {}
consumers:
  billing: { topic: orders, auto.offset.reset: earliest, enable.auto.commit: false }
  report: { topic: orders, auto.offset.reset: $start, enable.auto.commit: false }
params: { start: earliest, found: 3, restart: { stop: 1 } }
variants:
  latest: { start: latest, found: 0 }
steps:
  - send: { by: shop, to: orders, key: "k{n}", value: "v{n}", count: 3, flush: true }
  - poll: billing
  - commit: billing
  - close: billing
  - $restart
  - wait: 1s
  - start: 1
  - wait: 5s
  - poll: report
expect:
  partitions.orders-0.records.count: 3
  consumers.billing.read.count: 3
  consumers.report.read.count: $found
