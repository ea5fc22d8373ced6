# Each ending takes an offset in the partitions that were written to, and an aborted record stays in the log.
format: 1
params: { first: 2, second: 1, target: orders }
brokers: 1
topics:
  orders: { replicas: [[1]] }
  refunds: { replicas: [[1]] }
producers:
  app: { transactional.id: pay }
consumers:
  billing: { topic: orders, isolation.level: read_committed, auto.offset.reset: earliest, enable.auto.commit: false }
  audit: { topic: orders, auto.offset.reset: earliest, enable.auto.commit: false }
steps:
  - mark: before
  - begin-transaction: app
  - send: { by: app, to: orders, key: A, value: 'a{n}', count: $first, flush: true }
  - wait: 1s
  - commit-transaction: app
  - wait: 1s
  - mark: committed
  - begin-transaction: app
  - send: { by: app, to: $target, key: B, value: 'b{n}', count: $second, flush: true }
  - wait: 1s
  - abort-transaction: app
  - wait: 1s
  - mark: aborted
  - begin-transaction: app
  - send: { by: app, to: orders, key: C, value: c0, flush: true }
  - commit-transaction: app
  - wait: 1s
  - poll: billing
  - poll: audit
expect:
  sends.offset: [0, 1, 3, 5]
  partitions.orders-0.logEndOffset: 7
  consumers.billing.read.value: [a0, a1, c0]
  consumers.audit.read.value: [a0, a1, b0, c0]
