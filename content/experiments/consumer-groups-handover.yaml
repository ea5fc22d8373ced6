# A partition's new owner starts at the commit. An automatic commit is made before the handover, and a manual one is not.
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
    enable.auto.commit: $automatic
    auto.commit.interval.ms: 60000
    heartbeat.interval.ms: 1000
  bee: *member
params: { automatic: false, before: 2, after: 2, starts: 2 }
variants:
  automatic: { automatic: true, starts: 4 }
steps:
  - send: { by: shop, to: orders, partition: 1, value: "v{n}", count: 6, flush: true }
  - poll: { by: ant, max: $before }
  - commit: ant
  - poll: { by: ant, max: $after }
  - mark: alone
  - poll: bee
settle: 5s
expect:
  consumers.bee.assigned: [1]
  consumers.bee.read.first.offset: $starts
