# A group shares out partitions, not records: one member does all the work of a busy partition, and a spare one idles.
format: 1
brokers: 1
topics:
  orders: { partitions: $partitions }
producers:
  shop: {}
consumers:
  ant: &member { topic: orders, group.id: billing, auto.offset.reset: earliest, heartbeat.interval.ms: 1000 }
  bee: *member
  cat: *member
  dog: *member
params: { partitions: 3, sent: 6 }
steps:
  - consume: ant
  - wait: 2s
  - consume: bee
  - wait: 2s
  - consume: cat
  - wait: 2s
  - consume: dog
  - wait: 5s
  - send: { by: shop, to: orders, partition: 0, value: "v{n}", count: $sent, flush: true }
  - wait: 7s
settle: 8s
expect:
  consumers.ant.read.count: $sent
  consumers.*.assigned.flat.count: $partitions
  consumers.bee.read.count: 0
