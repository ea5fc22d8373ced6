# Two readers take the same records at their own pace, and the log keeps them all.
format: 1
brokers: 1
topics:
  orders: { replicas: [[1]] }
producers:
  shop: {}
consumers:
  billing: { topic: orders, auto.offset.reset: earliest, enable.auto.commit: false }
  audit: { topic: orders, auto.offset.reset: earliest, enable.auto.commit: false }
params: { sent: 4, billing-reads: 2, audit-reads: 1 }
steps:
  - send: { by: shop, to: orders, key: "k{n}", value: "v{n}", count: $sent, flush: true }
  - wait: 1s
  - poll: { by: billing, max: $billing-reads }
  - poll: { by: audit, max: $audit-reads }
settle: 1s
expect:
  partitions.orders-0.records.count: $sent
  consumers.billing.read.count: $billing-reads
  consumers.audit.read.first.value: v0
