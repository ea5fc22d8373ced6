# A pod dies inside a transaction, and its replacement takes another transactional.id, so nobody ends that transaction.
format: 1
brokers: 3
topics:
  orders: { replicas: [[1, 2, 3]], min.insync.replicas: 2 }
producers:
  old-pod: { transactional.id: shop-7f3a, transaction.timeout.ms: 900000 }
  new-pod: { transactional.id: shop-c91e, transaction.timeout.ms: 900000 }
consumers:
  billing: { topic: orders, isolation.level: read_committed, auto.offset.reset: earliest, auto.commit.interval.ms: 1000 }
steps:
  - begin-transaction: old-pod
  - send: { by: old-pod, to: orders, key: A, value: o0, flush: true }
  - commit-transaction: old-pod
  - wait: 2s
  - poll: billing
  - consume: billing
  - begin-transaction: old-pod
  - send: { by: old-pod, to: orders, key: B, value: o1, flush: true }
  - crash-producer: old-pod
  - wait: 1s
  - begin-transaction: new-pod
  - send: { by: new-pod, to: orders, key: C, value: o2, flush: true }
  - commit-transaction: new-pod
  - wait: 1s
  - begin-transaction: new-pod
  - send: { by: new-pod, to: orders, key: D, value: o3, flush: true }
  - commit-transaction: new-pod
  - wait: 4s
  - mark: alert
expect:
  sends.result: [acked, acked, acked, acked]
  consumers.billing.read.value: [o0]
  partitions.orders-0.lastStableOffset: 2
  health.lag.billing: 5
