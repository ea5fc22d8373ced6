# One member is closed and started again, with or without instance ids. A record comes to its partition meanwhile.
format: 1
brokers: 1
topics:
  orders: { partitions: 2 }
producers:
  shop: {}
consumers:
  ant: $ant
  bee: $bee
params:
  ant: &member
    topic: orders
    group.id: billing
    auto.offset.reset: earliest
    auto.commit.interval.ms: 1000
    heartbeat.interval.ms: 1000
  bee: *member
  away: 4s
  reader: [ant]
variants:
  static:
    ant: { <<: *member, group.instance.id: pod-0 }
    bee: { <<: *member, group.instance.id: pod-1 }
    reader: [bee]
steps:
  - poll: ant
  - poll: bee
  - consume: ant
  - consume: bee
  - mark: before
  - wait: 2s
  - close: bee
  - wait: 3s
  - send: { by: shop, to: orders, partition: 1, value: o0, flush: true }
  - wait: $away
  - mark: away
  - consume: bee
  - wait: 5s
expect:
  facts[type=records-read].consumer: $reader
  consumers.*.assigned: [[0], [1]]
