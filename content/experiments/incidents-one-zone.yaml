# Three copies placed by hand in one zone go down together. The same three, one to a zone, go on taking writes.
format: 1
params: { replicas: [[1, 2, 3]], result: failed }
variants:
  spread: { replicas: [[1, 4, 5]], result: acked }
brokers: [{ id: 1, rack: a }, { id: 2, rack: a }, { id: 3, rack: a }, { id: 4, rack: b }, { id: 5, rack: c }]
topics:
  orders: { replicas: $replicas, min.insync.replicas: 2 }
producers:
  app: { acks: all, request.timeout.ms: 3000, delivery.timeout.ms: 8000 }
steps:
  - send: { by: app, to: orders, key: A, value: o0, flush: true }
  - wait: 2s
  - kill: { rack: a }
  - wait: 14s
  - send: { by: app, to: orders, key: B, value: o1, flush: true }
  - wait: 2s
expect:
  sends.result: [acked, $result]
  ledger[fates=lost].count: 0
