# Four copies in two zones. The leader and enough followers outlive a zone, but that helps only if a majority of the voters does too.
format: 1
params:
  voters: [{ id: 11, rack: a }, { id: 12, rack: a }, { id: 13, rack: b }]
  zone: a
  result: pending
variants:
  third-zone: { voters: [{ id: 11, rack: a }, { id: 12, rack: b }, { id: 13, rack: c }], result: acked }
brokers: [{ id: 1, rack: a }, { id: 2, rack: a }, { id: 3, rack: b }, { id: 4, rack: b }]
controllers: $voters
topics:
  orders: { replicas: [[3, 1, 4, 2]], min.insync.replicas: 2 }
producers:
  app: { acks: all }
steps:
  - send: { by: app, to: orders, key: A, value: o1, flush: true }
  - wait: 2s
  - mark: healthy
  - kill: { rack: $zone }
  - wait: 1s
  - send: { by: app, to: orders, key: B, value: o2 }
  - wait: 22s
expect:
  partitions.orders-0.leader: 3
  sends.result: [acked, $result]
