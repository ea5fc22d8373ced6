# Lag counts from the commit: a group that has done all the work can have some, and one that has done none can have none.
format: 1
brokers: 1
topics:
  orders: { replicas: [[1]] }
producers:
  shop: {}
consumers:
  billing: &reader { topic: orders, auto.offset.reset: earliest, enable.auto.commit: false }
  audit: *reader
steps:
  - send: { by: shop, to: orders, key: "k{n}", value: "v{n}", count: 6, flush: true }
  - poll: { by: billing, max: 2 }
  - commit: billing
  - poll: { by: audit, max: 2 }
  - commit: audit
  - mark: level
  - wait: 1s
  - poll: { by: billing, max: 4 }
  - mark: worked
  - wait: 1s
  - poll: { by: audit, max: 4, process: false }
  - commit: audit
settle: 3s
expect:
  consumers.billing.read.count: 6
  consumers.audit.read.count: 2
  health.lag.billing: 4
  health.lag.audit: 0
