# The whole cluster is shut down for maintenance, the leader last, and started again. Nothing is lost until the learner cuts the leader's power.
format: 1
brokers: 3
topics:
  orders: { replicas: [[1, 2, 3]], min.insync.replicas: $minimum }
producers:
  app: { acks: all }
params: { minimum: 1, ending: { stop: 1 } }
steps:
  - send: { by: app, to: orders, key: A, value: paid, flush: true }
  - wait: 2s
  - stop: 3
  - stop: 2
  - wait: 1s
  - mark: alone
  - wait: 3s
  - $ending
  - wait: 13s
  - start: 1
  - wait: 4s
  - start: 2
  - wait: 4s
  - start: 3
  - wait: 5s
expect:
  marks.alone.partitions.orders-0.isr: [1]
  marks.alone.ledger.first.holders: [1, 2, 3]
  ledger[fates=lost].count: 0
  partitions.orders-0.isr: [1, 2, 3]
