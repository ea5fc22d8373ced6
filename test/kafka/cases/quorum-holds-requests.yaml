# Without a quorum, a controlled shutdown and an admin request both wait, and take effect when it returns.
format: 1
config: { broker.session.timeout.ms: 4000, broker.heartbeat.interval.ms: 500 }
brokers: 2
controllers: [11, 12]
topics:
  orders: { replicas: [[1, 2]] }
  audit: { replicas: [[2]] }
producers:
  app: {}
steps:
  - kill: 12
  - wait: 8s
  - send: { by: app, to: orders, value: one, flush: true }
  - wait: 3s
  - mark: waiting
  - start: 12
  - wait: 12s
actions:
  - { at: 1s, stop: 1 }
  - { at: 5s, reassign: { topic: audit, replicas: [2, 1] } }
settle: 1s
