# A lower factor waits for every replica that stays. With no leader the move can't be cancelled, and it ends once the
# replicas are back.
format: 1
brokers: 3
config: { broker.session.timeout.ms: 4000, broker.heartbeat.interval.ms: 500 }
topics:
  stock: { replicas: [[1, 2, 3]] }
producers:
  app: {}
steps:
  - send: { by: app, to: stock, value: crate, flush: true }
  - wait: 1s
  - stop: 3
  - reassign: { topic: stock, replicas: [3, 2] }
  - stop: 2
  - stop: 1
  - reassign: { topic: stock, replicas: null }
  - wait: 2s
  - mark: offline
  - start: [1, 2]
  - wait: 4s
  - mark: one-missing
  - start: 3
  - wait: 5s
