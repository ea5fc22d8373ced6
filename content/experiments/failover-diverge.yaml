# Two leaders write different records at the same offsets. The old one returns with the shorter log, and still has to cut it.
format: 1
brokers: 3
topics:
  orders: { replicas: [[1, 2, 3]], min.insync.replicas: 2 }
producers:
  app: { acks: 1 }
params: { shared: 2, stray: 2, fresh: 3 }
steps:
  - send: { by: app, to: orders, key: A, value: "a{n}", count: $shared, flush: true }
  - wait: 2s
  - cut: [1, 2]
  - cut: [1, 3]
  - send: { by: app, to: orders, key: B, value: "b{n}", count: $stray, flush: true }
  - kill: 1
  - wait: 14s
  - send: { by: app, to: orders, key: C, value: "c{n}", count: $fresh, flush: true }
  - wait: 2s
  - mark: two-histories
  - heal: all
  - start: 1
  - wait: 5s
expect:
  facts[type=leader-elected].basis: [isr]
  facts[type=truncated].to: [$shared]
  ledger[fates=lost].count: $stray
  partitions.orders-0.isr: [1, 2, 3]
