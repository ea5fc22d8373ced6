# Nobody watches a producer's life. Its transaction holds readers until the coordinator's timeout.
format: 1
brokers: 1
config: { transaction.abort.timed.out.transaction.cleanup.interval.ms: 500 }
topics:
  orders: { replicas: [[1]] }
producers:
  app: { transactional.id: pay, transaction.timeout.ms: 10000 }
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
  - begin-transaction: app
  - send: { by: app, to: orders, key: A, value: a0, flush: true }
  - wait: 2s
  - mark: written
  - crash-producer: app
  - send: { by: shop, to: orders, key: S, value: s0, flush: true }
  - wait: 2s
  - send: { by: shop, to: orders, key: S, value: s1, flush: true }
  - wait: 2s
  - mark: waiting
  - wait: 8s
expect:
  marks.waiting.consumers.billing.read.count: 0
  consumers.billing.read.value: [s0, s1]
  consumers.audit.read.value: [a0, s0, s1]
