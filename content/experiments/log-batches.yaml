# Records sent together share a batch, and those sent a second apart each get their own.
format: 1
brokers: 1
topics:
  orders: { replicas: [[1]] }
producers:
  shop: {}
params: { together: 4, apart: 2 }
steps:
  - send: { by: shop, to: orders, key: A, value: "a{n}", count: $together }
  - wait: 1s
  - send: { by: shop, to: orders, key: B, value: "b{n}", count: $apart, every: 1s }
  - wait: 5s
expect:
  facts[type=appended].first.records.count: $together
  facts[type=appended].last.records.count: 1
