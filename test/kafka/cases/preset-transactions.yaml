# The playground's preset `transactions`. A test keeps the two the same.
format: 1
brokers: 3
topics:
  orders: { replicas: [[1, 2, 3]], min.insync.replicas: 2 }
  __transaction_state: { replicas: [[2, 3, 1]], min.insync.replicas: 2 }
producers:
  shop: { transactional.id: shop }
  web: {}
consumers:
  billing: { topic: orders, auto.offset.reset: earliest, isolation.level: read_committed }
  audit: { topic: orders, auto.offset.reset: earliest }
steps:
  - consume: billing
  - consume: audit
  - begin-transaction: shop
  - send: { by: shop, to: orders, key: a, value: "#1", flush: true }
  - commit-transaction: shop
  - wait: 2s
  - begin-transaction: shop
  - send: { by: shop, to: orders, key: b, value: "#2", flush: true }
  - abort-transaction: shop
  - wait: 2s
  - begin-transaction: shop
  - send: { by: shop, to: orders, key: c, value: "#3", flush: true }
  - send: { by: web, to: orders, key: d, value: "#4", flush: true }
  - wait: 15s
  - mark: open
  - wait: 75s
