# A new active controller gives a dead broker a whole session again, so its partition waits longer for a leader.
format: 1
brokers: 2
controllers: [11, 12, 13]
topics:
  orders: { replicas: [[1, 2]] }
producers:
  app: {}
steps:
  - send: { by: app, to: orders, value: one, flush: true }
  - kill: 1
  - wait: 4s
  - isolate: active-controller
  - wait: 8500ms
  - mark: still-named
  - wait: 10s
  - mark: replaced
  - heal: all
  - send: { by: app, to: orders, value: two, flush: true }
  - wait: 2s
