# A leader back on a new disk exits while a voter still names it. Another wiped voter elects the one that has the log.
format: 1
config: { broker.session.timeout.ms: 4000, broker.heartbeat.interval.ms: 500 }
brokers: 2
controllers: [11, 12, 13]
topics:
  orders: { replicas: [[1, 2]] }
producers:
  app: {}
steps:
  - send: { by: app, to: orders, value: one, flush: true }
  - wipe: [11, 12]
  - kill: 1
  - wait: 4s
  - start: 11
  - wait: 10s
  - mark: headless
  - start: 12
  - wait: 13s
  - send: { by: app, to: orders, value: two, flush: true }
  - wait: 2s
