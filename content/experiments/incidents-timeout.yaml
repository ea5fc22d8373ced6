# With the minimum equal to the factor, one dead broker stops every write, and the application sees only a timeout.
# A second broker then stops, to show what a lower minimum would still refuse.
format: 1
brokers: 3
topics:
  orders: { replicas: [[1, 2, 3]], min.insync.replicas: 3 }
producers:
  app: { acks: all, request.timeout.ms: 3000, delivery.timeout.ms: 4000 }
steps:
  - send: { by: app, to: orders, key: A, value: o0, flush: true }
  - wait: 2s
  - kill: 3
  - wait: 13s
  - send: { by: app, to: orders, key: B, value: o1, flush: true }
  - wait: 1s
  - mark: alert
  - stop: 2
  - wait: 2s
  - send: { by: app, to: orders, key: C, value: o2, flush: true }
  - wait: 1s
expect:
  sends.error: [null, TimeoutException, TimeoutException]
  marks.alert.partitions.orders-0.isr: [1, 2]
