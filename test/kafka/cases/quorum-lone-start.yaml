# A node with both roles that starts without a majority exits after a minute, and takes its vote with it.
format: 1
config: { broker.session.timeout.ms: 4000, broker.heartbeat.interval.ms: 500 }
brokers: 2
controllers: [11, 2, 13]
topics:
  orders: { replicas: [[1, 2]] }
producers:
  app: {}
steps:
  - send: { by: app, to: orders, value: one, flush: true }
  - kill: [11, 2, 13]
  - start: 2
  - start: 11
  - wait: 10s
  - mark: one-voter
  - start: 13
  - wait: 11s
