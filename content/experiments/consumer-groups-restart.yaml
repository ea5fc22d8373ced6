# A crashed member is replaced at once, and the rebalance waits for its session to end. Meanwhile an eager member reads
# nothing, and a cooperative one goes on reading but can't commit.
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
params: { assignor: range, session: 10000, meanwhile: 0 }
variants:
  sticky: { assignor: cooperative-sticky, meanwhile: 3 }
steps:
  - poll: ant
  - poll: bee
  - consume: ant
  - crash: bee
  - consume: cat
  - wait: 3s
  - send: { by: shop, to: orders, partition: 0, value: "a{n}", count: 3, flush: true }
  - send: { by: shop, to: orders, partition: 1, value: "b{n}", count: 3, flush: true }
  - wait: 3s
  - mark: waiting
  - wait: 9s
settle: 12s
expect:
  marks.waiting.consumers.ant.read.count: $meanwhile
  marks.waiting.consumers.cat.read.count: 0
  consumers.cat.read.value: [b0, b1, b2]
