# A worker dies with its output and its offsets in an open transaction. It reads the order twice, and one bill counts.
format: 1
brokers: 1
topics:
  orders: { replicas: [[1]] }
  bills: { replicas: [[1]] }
producers:
  shop: {}
  app: { transactional.id: pay }
consumers:
  worker: { topic: orders, isolation.level: read_committed, auto.offset.reset: earliest, enable.auto.commit: false, session.timeout.ms: 6000, heartbeat.interval.ms: 1000 }
  billing: { topic: bills, isolation.level: read_committed, auto.offset.reset: earliest, enable.auto.commit: false }
steps:
  - poll: billing
  - consume: billing
  - send: { by: shop, to: orders, key: A, value: order, flush: true }
  - mark: before
  - poll: { by: worker, max: 1 }
  - begin-transaction: app
  - send: { by: app, to: bills, key: A, value: bill, flush: true }
  - send-offsets: { by: app, of: worker }
  - wait: 1s
  - mark: pending
  - crash-producer: app
  - crash: worker
  - wait: 2s
  - begin-transaction: app
  - wait: 1s
  - mark: restarted
  - wait: 5s
  - poll: { by: worker, max: 1 }
  - send: { by: app, to: bills, key: A, value: bill, flush: true }
  - send-offsets: { by: app, of: worker }
  - commit-transaction: app
  - wait: 2s
expect:
  consumers.worker.read.count: 2
  consumers.billing.read.count: 1
  committed.worker.orders-0: 1
