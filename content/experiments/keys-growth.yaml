# A topic grows from one partition to two between an order's two events. Old records stay where they are, so if the
# key moves, the worker that gets the new partition can read the second event first.
format: 1
params: { order: o1 }
brokers: 1
topics:
  orders: { partitions: 1 }
producers:
  shop: { metadata.max.age.ms: 500 }
consumers:
  w1: &worker
    topic: orders
    group.id: billing
    auto.offset.reset: earliest
    enable.auto.commit: false
    heartbeat.interval.ms: 500
    metadata.max.age.ms: 500
  w2: *worker
steps:
  - send: { by: shop, to: orders, key: $order, value: new, flush: true }
  # Joins the group without reading.
  - seek: { by: w1, partition: 0, to: earliest }
  - mark: queued
  - wait: 5s
  - add-partitions: { topic: orders, total: 2 }
  - wait: 2s
  - send: { by: shop, to: orders, key: $order, value: paid, flush: true }
  - poll: w2
  - poll: w1
settle: 3s
expect:
  consumers.w1.assigned: [0]
  consumers.w2.assigned: [1]
