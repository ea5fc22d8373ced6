# Three nodes with both roles outlast the active one's stop, the loss of a disk and an isolation, one at a time.
format: 1
config: { broker.session.timeout.ms: 4000, broker.heartbeat.interval.ms: 500 }
brokers: 3
controllers: [1, 2, 3]
topics:
  orders: { replicas: [[1, 2, 3]], min.insync.replicas: 2 }
producers:
  app: {}
steps:
  - send: { by: app, to: orders, value: one, flush: true }
  - stop: active-controller
  - wait: 3s
  - mark: stopped
  - start: 1
  - wait: 5s
  - wipe: 2
  - wait: 12s
  - mark: wiped
  - send: { by: app, to: orders, value: two, flush: true }
  - start: 2
  - wait: 6s
  - isolate: 1
  - wait: 12s
