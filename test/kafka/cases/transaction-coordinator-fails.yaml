# The coordinator dies with a commit decided and one marker unwritten. Its successor finishes it from the log.
format: 1
brokers: 3
topics:
  __transaction_state: { replicas: [[1, 2]] }
  orders: { replicas: [[1, 2]] }
  bills: { replicas: [[2, 3]], min.insync.replicas: 2 }
producers:
  app: { transactional.id: pay, max.block.ms: 4000 }
  other: { transactional.id: other }
consumers:
  orders: { topic: orders, auto.offset.reset: earliest, enable.auto.commit: false, isolation.level: read_committed }
  bills: { topic: bills, auto.offset.reset: earliest, enable.auto.commit: false, isolation.level: read_committed }
steps:
  - begin-transaction: app
  - send: { by: app, to: orders, value: order, flush: true }
  - send: { by: app, to: bills, value: bill, flush: true }
  - begin-transaction: other
  - send: { by: other, to: orders, value: spans-the-failover, flush: true }
  - stop: 3
  - commit-transaction: app
  - wait: 2s
  - mark: half-marked
  - kill: 1
  - wait: 13s
  - crash-producer: app
  - begin-transaction: app
  - send: { by: other, to: orders, value: same-transaction, flush: true }
  - abort-transaction: other
  - wait: 1s
  - mark: failed-over
  - start: 3
  - wait: 5s
  - begin-transaction: app
  - send: { by: app, to: bills, value: next, flush: true }
  - commit-transaction: app
  - poll: orders
  - poll: bills
