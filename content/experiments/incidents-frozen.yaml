# The copies are one to a zone, but two of three voters share a zone. When it fails, the metadata goes on naming its broker.
format: 1
params:
  voters: [{ id: 11, rack: a }, { id: 12, rack: a }, { id: 13, rack: b }]
  result: failed
variants:
  spread: { voters: [{ id: 11, rack: a }, { id: 12, rack: b }, { id: 13, rack: c }], result: acked }
brokers: [{ id: 1, rack: a }, { id: 2, rack: b }, { id: 3, rack: c }]
controllers: $voters
topics:
  orders: { replicas: [[1, 2, 3], [2, 3, 1]], min.insync.replicas: 2 }
producers:
  app: { acks: all, request.timeout.ms: 3000, delivery.timeout.ms: 5000 }
steps:
  - send: { by: app, to: orders, partition: 0, key: A, value: o0, flush: true }
  - wait: 2s
  - kill: { rack: a }
  - wait: 20s
  - send: { by: app, to: orders, partition: 0, key: A, value: o1, flush: true }
  - send: { by: app, to: orders, partition: 1, key: B, value: o2, flush: true }
  - wait: 2s
expect:
  sends.result: [acked, $result, $result]
  ledger[fates=lost].count: 0
