# Roles belong to replicas, not to brokers: each broker leads one partition and follows another.
format: 1
brokers: 3
topics:
  orders: { partitions: 3, replication.factor: $factor }
producers:
  app: {}
params: { factor: 2 }
steps:
  - send: { by: app, to: orders, partition: 0, key: A, value: new }
  - send: { by: app, to: orders, partition: 1, key: B, value: paid }
  - send: { by: app, to: orders, partition: 2, key: C, value: sent }
  - wait: 2s
  - mark: written
settle: 20s
expect:
  partitions.*.leader: [1, 2, 3]
  ledger.first.holders.count: $factor
