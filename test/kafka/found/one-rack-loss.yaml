# Found by offset-zero check: an acknowledged record is lost after 1 fault.
format: 1
seed: 1
brokers:
  - id: 1
    rack: a
  - id: 2
    rack: a
  - id: 3
    rack: a
topics:
  orders: { replicas: [ [ 1, 2, 3 ] ], min.insync.replicas: 2 }
producers:
  app: { acks: all }
steps:
  - send: { by: app, to: orders, value: v1, key: A }
  - wait: 2s
  - power-off: [ 1, 2, 3 ]
  - start: [ 1, 2, 3 ]
  - wait: 5s
expect:
  ledger[fates=lost][result!=failed].count: { min: 1 }
