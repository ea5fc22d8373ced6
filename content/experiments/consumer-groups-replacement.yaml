# A member goes and its replacement comes at once. After a crash the rebalance waits for the dead member's session to end,
# and only a cooperative member reads meanwhile. Fixed waits keep the variants in step, for playing side by side.
format: 1
brokers: 1
topics:
  orders: { partitions: 2 }
producers:
  shop: {}
consumers:
  ant: &member
    topic: orders
    group.id: billing
    auto.offset.reset: earliest
    auto.commit.interval.ms: 1000
    partition.assignment.strategy: $assignor
    session.timeout.ms: $session
    heartbeat.interval.ms: 1000
  bee: *member
  cat: *member
params: { assignor: range, session: 12000, leaving: { crash: bee }, meanwhile: 0 }
variants:
  sticky: { assignor: cooperative-sticky, meanwhile: 3 }
steps:
  - consume: ant
  - wait: 3s
  - consume: bee
  - wait: 5s
  - mark: before
  - $leaving
  - consume: cat
  - wait: 4s
  - mark: rejoined
  - send: { by: shop, to: orders, partition: 0, value: "a{n}", count: 3, flush: true }
  - send: { by: shop, to: orders, partition: 1, value: "b{n}", count: 3, flush: true }
  - wait: 3s
  - mark: waiting
  - wait: 10s
settle: 14s
expect:
  marks.waiting.consumers.ant.read.count: $meanwhile
  marks.waiting.consumers.cat.read.count: 0
  consumers.cat.read.value: [b0, b1, b2]
