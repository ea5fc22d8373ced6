# Each group has its own position and its own commit, and reading moves neither end of the log.
format: 1
brokers: 1
topics:
  orders: { replicas: [[1]] }
producers:
  shop: {}
consumers:
  billing: { topic: orders, auto.offset.reset: earliest, enable.auto.commit: false }
  audit: { topic: orders, auto.offset.reset: earliest, enable.auto.commit: false }
params: { sent: 6, before: 2, after: 3 }
steps:
  - send: { by: shop, to: orders, key: "k{n}", value: "v{n}", count: $sent, flush: true }
  - mark: written
  - poll: { by: billing, max: $before }
  - commit: billing
  - wait: 1s
  - poll: { by: billing, max: $after }
  - poll: { by: audit, max: 1 }
  - commit: audit
settle: 3s
expect:
  partitions.orders-0.logStartOffset: 0
  partitions.orders-0.records.count: $sent
  committed.billing.orders-0: $before
  committed.audit.orders-0: 1
