# A running broker outside the ISR is passed over in an election. It catches up with the new leader and rejoins.
format: 1
brokers: 3
config: { replica.lag.time.max.ms: 6000 }
topics:
  orders: { replicas: [$order] }
producers:
  app: { acks: all }
params: { link: [1, 2], order: [1, 2, 3] }
steps:
  - cut: $link
  - send: { by: app, to: orders, key: A, value: paid }
  - wait: 12s
  - mark: outside
  - stop: 1
  - wait: 6s
expect:
  marks.outside.partitions.orders-0.isr: [1, 3]
  partitions.orders-0.leader: 3
  partitions.orders-0.isr: [2, 3]
