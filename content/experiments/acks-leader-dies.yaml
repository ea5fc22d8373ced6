# The leader dies with a record that no follower has. Only acks=all still holds it in the producer, and sends it again.
format: 1
brokers: 3
topics:
  orders: { replicas: [[1, 2, 3]], min.insync.replicas: 2 }
producers:
  app: { acks: $acks }
params: { acks: all, first: { cut: [1, 2] }, second: { cut: [1, 3] } }
variants:
  acks-0: { acks: 0 }
  acks-1: { acks: 1 }
  acks-all: { acks: all }
steps:
  - send: { by: app, to: orders, key: A, value: new }
  - wait: 2s
  - $first
  - $second
  - send: { by: app, to: orders, key: B, value: paid }
  - wait: 2s
  - mark: before-crash
  - kill: 1
  - wait: 14s
  - send: { by: app, to: orders, key: C, value: sent }
  - wait: 3s
expect:
  marks.before-crash.partitions.orders-0.isr: [1, 2, 3]
  facts[type=leader-elected].basis: [isr]
  sends[result=failed].count: 0
  ledger[fates=lost][value!=paid].count: 0
