# Four partitions get two records a second each, and a member handles five a second: alone, it falls behind, and two catch up.
format: 1
brokers: 1
topics:
  orders: { partitions: 4 }
producers:
  shop: {}
consumers:
  ant: &member
    topic: orders
    group.id: billing
    auto.offset.reset: earliest
    auto.commit.interval.ms: 1000
    # One record to a poll, so that a busy member still commits and rejoins on time.
    max.poll.records: 1
    session.timeout.ms: 10000
    heartbeat.interval.ms: 1000
  bee: *member
  cat: *member
  dog: *member
  elk: *member
params: { joining: [], kept: [0, 1, 2, 3], least-lag: 150 }
variants:
  helped: { joining: [{ at: 10s, consume: { by: bee, every: 200ms } }], kept: [0, 1], least-lag: 0 }
steps:
  - consume: { by: ant, every: 200ms }
  - send: { by: shop, to: orders, partition: 0, value: "a{n}", count: 120, every: 500ms }
  - send: { by: shop, to: orders, partition: 1, value: "b{n}", count: 120, every: 500ms }
  - send: { by: shop, to: orders, partition: 2, value: "c{n}", count: 120, every: 500ms }
  - send: { by: shop, to: orders, partition: 3, value: "d{n}", count: 120, every: 500ms }
  - wait: 60s
actions: $joining
settle: 15s
expect:
  consumers.ant.assigned: $kept
  health.lag.billing: { min: $least-lag }
