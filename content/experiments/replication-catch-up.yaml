# Nobody sends anything to a stopped follower. When it returns, it asks for what lies after its own log end.
format: 1
brokers: 2
topics:
  orders: { replicas: [[1, 2]] }
producers:
  app: {}
params: { before: 1, missed: 3, fault: { stop: 2 } }
steps:
  - send: { by: app, to: orders, key: A, value: "a{n}", count: $before }
  - wait: 2s
  - $fault
  - wait: 1s
  - mark: away
  - wait: 10ms
  - send: { by: app, to: orders, key: B, value: "b{n}", count: $missed }
  - wait: 2s
  - start: 2
  - wait: 5s
expect:
  facts[type=replicated].last.records.count: $missed
  partitions.orders-0.replicas.2.records.value: [a0, b0, b1, b2]
