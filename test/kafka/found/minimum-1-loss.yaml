# Found by offset-zero check: an acknowledged record is lost after 2 faults.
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
  orders: { replicas: [ [ 1, 2, 3 ] ], min.insync.replicas: 1 }
producers:
  app: { acks: all }
steps:
  - cut: [ 1, 2 ]
  - cut: [ 1, 3 ]
  - send: { by: app, to: orders, value: v1, key: A }
  - wait: 1m
  - send: { by: app, to: orders, value: v2, key: A }
  - wait: 2s
  - power-off: 1
  - heal: all
  - start: 1
  - wait: 5s
expect:
  ledger[fates=lost][result!=failed].count: { min: 1 }
