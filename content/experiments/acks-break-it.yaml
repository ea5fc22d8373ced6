# The leader is cut from both followers and takes one more record. The rest is up to the learner.
format: 1
brokers: 3
topics:
  orders: { replicas: [[1, 2, 3]], min.insync.replicas: 2 }
producers:
  app: { acks: 1 }
steps:
  - send: { by: app, to: orders, key: A, value: new }
  - wait: 2s
  - cut: [1, 2]
  - cut: [1, 3]
  - send: { by: app, to: orders, key: B, value: paid }
  - wait: 3s
settle: 15s
expect:
  sends.result: [acked, acked]
  ledger.last.holders: [1]
  partitions.orders-0.isr: [1, 2, 3]
