# Found by offset-zero check: a record is written twice after 1 fault.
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
  app: { acks: all, enable.idempotence: false }
steps:
  - drop-response: { to: app }
  - send: { by: app, to: orders, value: v1, key: A }
  - wait: 2s
expect:
  ledger[fates=duplicated].count: { min: 1 }
