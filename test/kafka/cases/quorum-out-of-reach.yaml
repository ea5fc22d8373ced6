# A broker that can't reach the active controller in time is fenced, whichever voters it does reach, until another leads.
format: 1
config: { broker.session.timeout.ms: 4000, broker.heartbeat.interval.ms: 500 }
brokers: 3
controllers: [11, 12, 13]
topics:
  orders: { replicas: [[1, 2, 3]] }
producers:
  app: {}
steps:
  - send: { by: app, to: orders, value: one, flush: true }
  - cut: [1, active-controller]
  - wait: 7s
  - slow: { link: [2, 11], delay: 1500ms }
  - wait: 10s
  - mark: fenced
  - stop: active-controller
  - wait: 9s
