# A drill that weak settings pass: the leader crashes long after its last write. The quiz's search supplies worse faults.
format: 1
brokers: [{ id: 1, rack: a }, { id: 2, rack: a }, { id: 3, rack: a }, { id: 4, rack: b }, { id: 5, rack: c }]
topics:
  orders: { replicas: [[1, 2, 3]], min.insync.replicas: 1 }
producers:
  app: { acks: 1 }
steps:
  - send: { by: app, to: orders, key: A, value: new }
  - wait: 2s
  - kill: 1
  - wait: 14s
  - send: { by: app, to: orders, key: A, value: paid }
  - wait: 3s
expect:
  sends.result: [acked, acked]
  ledger[fates=lost].count: 0
