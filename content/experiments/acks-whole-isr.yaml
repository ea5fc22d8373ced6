# The minimum is one and two copies exist, yet acks=all waits until the third replica is dropped from the ISR.
format: 1
brokers: 3
topics:
  orders: { replicas: [[1, 2, 3]], min.insync.replicas: 1 }
producers:
  app: { acks: all }
params: { fault: { cut: [1, 3] } }
steps:
  - $fault
  - send: { by: app, to: orders, key: A, value: paid }
  - wait: 20s
  - mark: waiting
  - wait: 29s
expect:
  marks.waiting.sends.result: [pending]
  marks.waiting.ledger.0.holders: [1, 2]
  sends.result: [acked]
  partitions.orders-0.isr: [1, 2]
  partitions.orders-0.records.count: 1
