# Each of two zones fails in turn. The cluster outlives the one with the minority of the voters, and stops with the other.
format: 1
params: { replicas: [[1, 3, 2, 4]] }
brokers: [{ id: 1, rack: a }, { id: 2, rack: a }, { id: 3, rack: b }, { id: 4, rack: b }]
controllers: [{ id: 11, rack: a }, { id: 12, rack: a }, { id: 13, rack: b }]
topics:
  orders: { replicas: $replicas, min.insync.replicas: 2 }
producers:
  app: { acks: all, request.timeout.ms: 2000, delivery.timeout.ms: 4000 }
steps:
  - send: { by: app, to: orders, key: A, value: o1, flush: true }
  - wait: 2s
  - kill: { rack: b }
  - wait: 18s
  - send: { by: app, to: orders, key: B, value: o2, flush: true }
  - start: { rack: b }
  - wait: 10s
  - kill: { rack: a }
  - wait: 18s
  - send: { by: app, to: orders, key: C, value: o3, flush: true }
expect:
  sends.result: [acked, acked, failed]
  partitions.orders-0.leader: 1
