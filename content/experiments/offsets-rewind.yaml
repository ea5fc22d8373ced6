# A seek by time lands on the first record that is young enough. It moves the position and leaves the commit.
format: 1
brokers: 1
topics:
  orders: { replicas: [[1]] }
producers:
  shop: {}
consumers:
  billing: { topic: orders, auto.offset.reset: earliest, enable.auto.commit: false }
params: { ago: 3h }
steps:
  - send: { by: shop, to: orders, key: k0, value: v0, age: 8h, flush: true }
  - send: { by: shop, to: orders, key: k1, value: v1, age: 5h, flush: true }
  - send: { by: shop, to: orders, key: k2, value: v2, age: 2h, flush: true }
  - send: { by: shop, to: orders, key: k3, value: v3, age: 30m, flush: true }
  - poll: { by: billing, max: 4 }
  - commit: billing
  - mark: caught-up
  - wait: 1s
  - seek: { by: billing, ago: $ago }
  - wait: 1s
  - poll: { by: billing, max: 1 }
settle: 3s
expect:
  ledger[fates=read-twice].count: 1
  committed.billing.orders-0: 4
