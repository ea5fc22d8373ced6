# One service is stopped. The shop and the other service go on, and it catches up when it is back.
format: 1
brokers: 1
topics:
  orders: { replicas: [[1]] }
producers:
  shop: {}
consumers:
  billing: { topic: orders, auto.offset.reset: earliest, auto.commit.interval.ms: 500 }
  stock: { topic: orders, auto.offset.reset: earliest, auto.commit.interval.ms: 500 }
params: { before: 1, during: 3, after: 1 }
steps:
  - consume: billing
  - consume: stock
  - send: { by: shop, to: orders, key: A, value: "a{n}", count: $before, flush: true }
  - wait: 4s
  - close: stock
  - wait: 1s
  - mark: stopped
  - send: { by: shop, to: orders, key: B, value: "b{n}", count: $during, every: 300ms }
  - wait: 3s
  - mark: behind
  - consume: { by: stock, every: 300ms }
  - send: { by: shop, to: orders, key: C, value: "c{n}", count: $after, flush: true }
  - wait: 5s
expect:
  marks.behind.sends.result.distinct: [acked]
  marks.behind.consumers.stock.read.count: 1
  consumers.stock.read.value: [a0, b0, b1, b2, c0]
