# auto.offset.reset decides only for a group with no commit. A group that has one resumes from it.
format: 1
brokers: 1
topics:
  orders: { replicas: [[1]] }
producers:
  shop: {}
consumers:
  billing: { topic: orders, auto.offset.reset: earliest, enable.auto.commit: false }
  audit: { topic: orders, auto.offset.reset: $reset, enable.auto.commit: false }
params: { reset: latest, read: 2 }
steps:
  - send: { by: shop, to: orders, key: "k{n}", value: "v{n}", count: 4, flush: true }
  - poll: { by: billing, max: $read }
  - commit: billing
  - close: billing
  - mark: away
  - wait: 1s
  - poll: audit
  - send: { by: shop, to: orders, key: k4, value: v4, flush: true }
  - poll: audit
  - poll: billing
settle: 3s
expect:
  consumers.billing.read.value: [v0, v1, v2, v3, v4]
  consumers.audit.read.last.value: v4
