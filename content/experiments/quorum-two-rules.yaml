# A follower and a standby controller die together. The metadata log commits by its majority at once; the partition waits for its whole ISR.
format: 1
params: { voters: [11, 12, 13], down: [3, 13] }
brokers: 3
controllers: $voters
topics:
  orders: { replicas: [[1, 2, 3]], min.insync.replicas: 2 }
producers:
  app: { acks: all }
steps:
  - send: { by: app, to: orders, key: A, value: o1, flush: true }
  - wait: 2s
  - mark: healthy
  - kill: $down
  - wait: 500ms
  - send: { by: app, to: orders, key: B, value: o2 }
  - alter: { topic: orders, retention.ms: 86400000 }
  - wait: 2s
  - mark: waiting
  - wait: 12s
expect:
  marks.waiting.sends.last.result: pending
  facts[type=metadata-committed].first.holders: [11, 12]
  sends.last.result: acked
  partitions.orders-0.isr: [1, 2]
