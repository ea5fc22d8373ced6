# A broker dies with its disk, and a spare stands by. Nothing is copied until somebody acts.
format: 1
brokers: 4
topics:
  orders: { replicas: [[1, 2, 3]], min.insync.replicas: 2 }
producers:
  shop: {}
params:
  idle: 1h
  remedy: { reassign: { topic: orders, replicas: [1, 2, 4] } }
  isr: [1, 2, 4]
variants:
  same-id: { remedy: { start: 3 }, isr: [1, 2, 3] }
steps:
  - send: { by: shop, to: orders, key: A, value: "a{n}", count: 6, size: 600000, flush: true }
  - wait: 2s
  - mark: before
  - wipe: 3
  - wait: $idle
  - mark: later
  - $remedy
  - wait: 6s
expect:
  marks.later.partitions.orders-0.isr: [1, 2]
  marks.later.partitions.orders-0.assignment: [1, 2, 3]
  partitions.orders-0.isr: $isr
