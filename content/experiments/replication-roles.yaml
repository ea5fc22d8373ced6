# A broker leaves. The partition that it led gets another leader, and nobody replaces the two copies that it held.
format: 1
brokers: 3
topics:
  orders: { replicas: [[1, 2], [2, 3], [3, 1]] }
producers:
  app: {}
steps:
  - send: { by: app, to: orders, partition: 0, key: A, value: new }
  - send: { by: app, to: orders, partition: 1, key: B, value: paid }
  - send: { by: app, to: orders, partition: 2, key: C, value: sent }
  - wait: 2s
  - mark: written
  - stop: 2
  - wait: 20s
settle: 20s
expect:
  partitions.*.leader: [1, 3, 3]
  health.underReplicated: [orders-0, orders-1]
  ledger.holders.flat.count: 6
