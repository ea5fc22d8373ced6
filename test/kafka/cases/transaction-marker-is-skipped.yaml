# A partition that is offline when a transaction is aborted gets no marker. The transaction hangs, and the next commit takes it along.
format: 1
brokers: 1
topics:
  orders: { replicas: [[1]] }
producers:
  app: { transactional.id: pay }
consumers:
  strict: { topic: orders, auto.offset.reset: earliest, enable.auto.commit: false, isolation.level: read_committed }
steps:
  - begin-transaction: app
  - send: { by: app, to: orders, value: aborted, flush: true }
  - stop: 1
  - wait: 1s
  - abort-transaction: app
  - wait: 1s
  - start: 1
  - wait: 5s
  - mark: hanging
  - begin-transaction: app
  - send: { by: app, to: orders, value: next, flush: true }
  - commit-transaction: app
  - poll: strict
expect:
  consumers.strict.read.value: [aborted, next]
