# Each record goes to the end of the log and gets the next offset. A repeated key replaces nothing.
format: 1
brokers: 1
topics:
  orders: { replicas: [[1]] }
producers:
  shop: {}
params: { third-key: A, extra: 1 }
steps:
  - send: { by: shop, to: orders, key: A, value: new, flush: true }
  - wait: 1s
  - send: { by: shop, to: orders, key: B, value: new, count: $extra, flush: true }
  - wait: 1s
  - send: { by: shop, to: orders, key: $third-key, value: paid, flush: true }
  - wait: 1s
settle: 1s
expect:
  partitions.orders-0.records.first.value: new
  partitions.orders-0.records.last.value: paid
  ledger[fates!=committed].count: 0
