# One broker of a small cluster is stopped for an upgrade. Only three brokers both take the write and keep two copies.
format: 1
params: { brokers: 3, factor: 3, minimum: 2, copies: 2 }
variants:
  two-lax: { brokers: 2, factor: 2, minimum: 1, copies: 1 }
  two-strict: { brokers: 2, factor: 2, minimum: 2, copies: 0 }
brokers: $brokers
topics:
  trips: { partitions: 1, replication.factor: $factor, min.insync.replicas: $minimum }
producers:
  app: { acks: all, retries: 0 }
steps:
  - wait: 1s
  - stop: 2
  - wait: 2s
  - mark: stopped
  - send: { by: app, to: trips, key: A, value: paid }
  - wait: 2s
expect:
  ledger.first.holders.count: $copies
