# Found by offset-zero check: an acknowledged record is lost after 1 fault.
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
  app: { acks: "1" }
steps:
  - isolate: 1
  - send: { by: app, to: orders, value: v1, key: A }
  - wait: 15s
  - heal: all
  - wait: 5s
expect:
  ledger[fates=lost][result!=failed].count: { min: 1 }
