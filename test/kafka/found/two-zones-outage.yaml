# Found by offset-zero check: writes fail for want of a controller after 1 fault.
format: 1
seed: 1
brokers:
  - id: 1
    rack: a
  - id: 2
    rack: a
  - id: 3
    rack: b
controllers:
  - 1
  - 2
  - 3
topics:
  orders: { replicas: [ [ 1, 3, 2 ] ], min.insync.replicas: 1 }
config:
  replica.lag.time.max.ms: 6000
producers:
  app: { acks: all, request.timeout.ms: 5000, delivery.timeout.ms: 12000 }
steps:
  - send: { by: app, to: orders, value: v1, key: A }
  - wait: 5s
  - kill: [ 1, 2 ]
  - wait: 30s
  - send: { by: app, to: orders, value: v2, key: A }
  - wait: 15s
expect:
  sends.last.result: { not: acked }
