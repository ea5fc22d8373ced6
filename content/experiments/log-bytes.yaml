# A plain record, one with a header, and one that its producer made an hour before it could send it.
format: 1
brokers: 1
topics:
  orders: { replicas: [[1]] }
producers:
  shop: {}
steps:
  - send: { by: shop, to: orders, key: A, value: new, flush: true }
  - wait: 1s
  - send: { by: shop, to: orders, value: ping, headers: { trace: 7f }, flush: true }
  - wait: 1s
  - send: { by: shop, to: orders, key: A, value: paid, age: 1h, flush: true }
  - wait: 1s
settle: 1s
expect:
  partitions.orders-0.records.value: [new, ping, paid]
