# The cluster on the home page: a steady stream through three replicas, for the reader to break.
format: 1
brokers: 3
topics:
  orders: { replicas: [[1, 2, 3]], min.insync.replicas: 2 }
producers:
  shop: { acks: 1 }
steps:
  - send: { by: shop, to: orders, key: "k{n}", value: "#{n}", count: 24, every: 2s }
  - wait: 3s
  - mark: running
  - wait: 46s
expect:
  ledger[fate=committed].count: 24
