# Found by offset-zero check: an acknowledged record is lost after 3 faults.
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
  orders: { replicas: [ [ 1, 2, 3 ] ], min.insync.replicas: 2 }
producers:
  app: { acks: all }
steps:
  - send: { by: app, to: orders, value: v1, key: A }
  - wait: 2s
  - stop: 1
  - kill: 2
  - wait: 15s
  - power-off: 3
  - start: [ 1, 2, 3 ]
  - wait: 5s
expect:
  ledger[fates=lost][result!=failed].count: { min: 1 }
