# Found by offset-zero check: writes still fail when failover has had its time after 1 fault.
format: 1
seed: 1
brokers:
  - id: 1
    rack: a
  - id: 2
    rack: b
  - id: 3
    rack: c
topics:
  orders: { replicas: [ [ 1, 2, 3 ] ], min.insync.replicas: 3 }
producers:
  app: { acks: all }
steps:
  - send: { by: app, to: orders, value: v1, key: A }
  - wait: 2s
  - stop: 1
  - wait: 80s
  - send: { by: app, to: orders, value: v2, key: A }
  - wait: 125s
expect:
  sends.last.result: { not: acked }
