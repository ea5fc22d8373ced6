# A header that says "urgent" means nothing to Kafka: the order is read in its turn.
format: 1
brokers: 1
topics:
  orders: { replicas: [[1]] }
producers:
  shop: {}
consumers:
  stock: { topic: orders, auto.offset.reset: earliest, enable.auto.commit: false }
params: { ahead: 4, done: 1, work: 500ms }
steps:
  - send: { by: shop, to: orders, key: A, value: "a{n}", count: $ahead, flush: true }
  - poll: { by: stock, max: $done }
  - wait: 1s
  - mark: busy
  - send: { by: shop, to: orders, key: V, value: vip, headers: { priority: high } }
  - wait: 2s
  - mark: sent
  - consume: { by: stock, every: $work }
  - wait: 6s
expect:
  consumers.stock.read.value: [a0, a1, a2, a3, vip]
