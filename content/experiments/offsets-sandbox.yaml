# A consumer at the start of six records, for the learner to poll, process, commit and crash in any order.
format: 1
brokers: 1
topics:
  orders: { replicas: [[1]] }
producers:
  shop: {}
consumers:
  billing: { topic: orders, auto.offset.reset: earliest, enable.auto.commit: false, session.timeout.ms: 6000 }
params: { sent: 6 }
steps:
  - send: { by: shop, to: orders, key: "k{n}", value: "v{n}", count: $sent, flush: true }
  - seek: { by: billing, to: 0 }
  - commit: billing
  - mark: ready
settle: 12s
expect:
  marks.ready.committed.billing.orders-0: 0
  marks.ready.health.lag.billing: $sent
