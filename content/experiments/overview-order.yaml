# The shop has its answer before either service has come for the order.
format: 1
brokers: 1
topics:
  orders: { replicas: [[1]] }
producers:
  shop: {}
consumers:
  billing: { topic: orders, auto.offset.reset: earliest }
  stock: { topic: orders, auto.offset.reset: earliest }
steps:
  - send: { by: shop, to: orders, key: A, value: book }
  - wait: 2s
  - mark: stored
  - poll: { by: billing, max: 1 }
  - wait: 1s
  - mark: billed
  - poll: { by: stock, max: 1 }
  - wait: 1s
expect:
  marks.stored.sends.first.result: acked
  marks.stored.consumers.*.read.flat.count: 0
  consumers.*.read.flat.value: [book, book]
