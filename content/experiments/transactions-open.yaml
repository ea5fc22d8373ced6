# An open transaction hides every later record from read_committed, those of a producer without transactions too.
format: 1
brokers: 1
topics:
  orders: { replicas: [[1]] }
producers:
  app: { transactional.id: pay }
  shop: {}
consumers:
  billing: { topic: orders, isolation.level: read_committed, auto.offset.reset: earliest, enable.auto.commit: false }
  audit: { topic: orders, auto.offset.reset: earliest, enable.auto.commit: false }
steps:
  - poll: billing
  - poll: audit
  - consume: billing
  - consume: audit
  - mark: before
  - send: { by: shop, to: orders, key: S, value: s0, flush: true }
  - begin-transaction: app
  - wait: 1s
  - send: { by: app, to: orders, key: A, value: a0, flush: true }
  - wait: 2s
  - mark: opened
  - send: { by: shop, to: orders, key: S, value: s1, flush: true }
  - wait: 1s
  - send: { by: shop, to: orders, key: S, value: s2, flush: true }
  - wait: 2s
  - mark: held
  - commit-transaction: app
  - wait: 2s
expect:
  marks.held.partitions.orders-0.lastStableOffset: 1
  marks.held.partitions.orders-0.highWatermark: 4
  marks.held.consumers.billing.read.value: [s0]
  consumers.billing.read.value: [s0, a0, s1, s2]
