# A partition moves from broker 1 to broker 4 while writes go on. Large records and a slow link make the copy take time.
format: 1
brokers: 4
topics:
  orders: { replicas: [[1, 2, 3]], min.insync.replicas: 2 }
producers:
  shop: {}
params: { target: [4, 2, 3] }
steps:
  - send: { by: shop, to: orders, key: A, value: "a{n}", count: 6, size: 600000, flush: true }
  - slow: { link: [1, 4], delay: 400ms }
  - wait: 2s
  - mark: before
  - reassign: { topic: orders, replicas: $target }
  - send: { by: shop, to: orders, key: B, value: "b{n}", count: 4, size: 600000, every: 1500ms }
  - wait: 17s
expect:
  sends.result.distinct: [acked]
  facts[type=isr-changed].first.isr.count: { min: 3 }
  partitions.orders-0.assignment: [4, 2, 3]
  partitions.orders-0.leader: 4
  facts[type=replica-deleted].broker: [1]
