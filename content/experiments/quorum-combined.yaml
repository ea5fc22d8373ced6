# Three nodes have both roles, and two die. The third has every record and is in the ISR, but nobody is left to elect it.
format: 1
params: { brokers: 3, voters: [1, 2, 3], down: [1, 2] }
brokers: $brokers
controllers: $voters
topics:
  orders: { replicas: [[1, 2, 3]], min.insync.replicas: 1 }
producers:
  app: { acks: all }
steps:
  - send: { by: app, to: orders, key: A, value: o1, flush: true }
  - wait: 2s
  - mark: healthy
  - kill: $down
  - wait: 1s
  - send: { by: app, to: orders, key: B, value: o2 }
  - wait: 20s
expect:
  partitions.orders-0.leader: 1
  partitions.orders-0.isr: [1, 2, 3]
  sends.result: [acked, pending]
