# One transaction needs six seconds, and the next dies with its producer.
format: 1
brokers: 1
config: { transaction.abort.timed.out.transaction.cleanup.interval.ms: 500 }
topics:
  orders: { replicas: [[1]] }
producers:
  app: { transactional.id: pay }
  shop: {}
consumers:
  billing: { topic: orders, auto.offset.reset: earliest, enable.auto.commit: false }
steps:
  - poll: billing
  - consume: billing
  - mark: before
  - begin-transaction: app
  - send: { by: app, to: orders, key: A, value: a0, flush: true }
  - wait: 6s
  - commit-transaction: app
  - begin-transaction: app
  - send: { by: app, to: orders, key: B, value: b0, flush: true }
  - crash-producer: app
  - send: { by: shop, to: orders, key: S, value: s0, flush: true }
  - wait: 15s
  - mark: deadline
expect:
  consumers.billing.read.value: [a0, b0, s0]
