# Three orders are created, the topic gains a partition, and the orders are paid. One key moves to the new partition,
# where nothing is queued before it, so its payment is read before its creation. It is not, if the topic stays as it
# is or if the old records are read first.
format: 1
params:
  order: o2
  before: { wait: 500ms }
  change: { add-partitions: { topic: orders, total: 3 } }
  readByThird: [paid]
variants:
  unchanged: { change: { wait: 500ms }, readByThird: [] }
  drained: { before: { poll: w1 } }
brokers: 1
# The workers start together, so the group waits for all three before it deals the partitions.
config: { group.initial.rebalance.delay.ms: 1000 }
topics:
  orders: { partitions: 2 }
producers:
  # By default a producer may take five minutes to notice a new partition.
  shop: { metadata.max.age.ms: 500 }
consumers:
  w1: &worker { topic: orders, group.id: billing, auto.offset.reset: earliest, enable.auto.commit: false }
  w2: *worker
  w3: *worker
steps:
  - send: { by: shop, to: orders, key: o4, value: new, flush: true }
  - send: { by: shop, to: orders, key: o1, value: new, flush: true }
  - send: { by: shop, to: orders, key: $order, value: new, flush: true }
  - $before
  - commit: w1
  - close: w1
  - $change
  - wait: 2s
  - send: { by: shop, to: orders, key: o4, value: paid, flush: true }
  - send: { by: shop, to: orders, key: o1, value: paid, flush: true }
  - send: { by: shop, to: orders, key: $order, value: paid, flush: true }
  - consume: { by: w1, every: 2s }
  - consume: { by: w2, every: 2s }
  - consume: { by: w3, every: 2s }
  - wait: 11s
expect:
  consumers.w3.read.value: $readByThird
  consumers.*.read.flat.count: 6
