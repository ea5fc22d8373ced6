# A third member joins while one of two is busy, within its limit. What can the other do until the busy one polls?
format: 1
brokers: 1
topics:
  orders: { partitions: 2 }
producers:
  shop: {}
consumers:
  ant: $member
  bee: $member
  cat: $member
params:
  member: &eager
    <<: &common { topic: orders, group.id: billing, auto.offset.reset: earliest, auto.commit.interval.ms: 1000 }
    partition.assignment.strategy: range
  trouble: { stall: { by: ant, for: 14s } }
  # Names the members' way of rebalancing in a quiz, since no one setting does under both protocols.
  rule: range
  read: 0
  committed: 0
variants:
  cooperative: { member: { <<: *eager, partition.assignment.strategy: cooperative-sticky }, read: 3 }
  consumer: { member: { <<: *common, group.protocol: consumer }, read: 3, committed: 3 }
steps:
  - poll: ant
  - consume: ant
  - consume: bee
  - wait: 12s
  - mark: before
  - $trouble
  - wait: 1s
  - consume: cat
  - wait: 6s
  - send: { by: shop, to: orders, partition: 1, value: "o{n}", count: 3, flush: true }
  - wait: 4s
  - mark: waiting
  - wait: 8s
expect:
  marks.waiting.consumers.bee.read.count: $read
  marks.waiting.committed.billing.orders-1: $committed
  consumers.bee.read.count: 3
