# The three logs have three lengths. The consumer gets only as much as the shortest holds, until the links are mended.
format: 1
brokers: 3
topics:
  orders: { replicas: [[1, 2, 3]] }
producers:
  app: { acks: 1 }
consumers:
  billing: { topic: orders, auto.offset.reset: earliest, enable.auto.commit: false }
params: { first: 2, second: 1, third: 1 }
steps:
  - send: { by: app, to: orders, key: A, value: "a{n}", count: $first }
  - wait: 2s
  - cut: [1, 3]
  - send: { by: app, to: orders, key: B, value: "b{n}", count: $second }
  - wait: 2s
  - cut: [1, 2]
  - send: { by: app, to: orders, key: C, value: "c{n}", count: $third }
  - poll: billing
  - mark: uneven
  - heal: [1, 3]
  - wait: 4s
  - heal: [1, 2]
  - wait: 4s
  - poll: billing
expect:
  marks.uneven.partitions.orders-0.isr: [1, 2, 3]
  marks.uneven.consumers.billing.read.value: [a0, a1]
  consumers.billing.read.value: [a0, a1, b0, c0]
