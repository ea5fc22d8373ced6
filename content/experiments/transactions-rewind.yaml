# An abort drops the offsets that were sent, and leaves the consumer's position where it was.
format: 1
params: { orders: 4, batch: 2 }
brokers: 1
topics:
  orders: { replicas: [[1]] }
  bills: { replicas: [[1]] }
producers:
  shop: {}
  app: { transactional.id: pay }
consumers:
  worker: { topic: orders, isolation.level: read_committed, auto.offset.reset: earliest, enable.auto.commit: false }
steps:
  - send: { by: shop, to: orders, key: A, value: 'o{n}', count: $orders, flush: true }
  - poll: { by: worker, max: $batch }
  - begin-transaction: app
  - send: { by: app, to: bills, key: A, value: 'b{n}', count: $batch, flush: true }
  - send-offsets: { by: app, of: worker }
  - wait: 1s
  - mark: pending
  - abort-transaction: app
  - wait: 1s
  - poll: { by: worker, max: 1 }
expect:
  ledger[fates=aborted].count: $batch
