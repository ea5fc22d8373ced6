# A new partition has no commit, so under latest the group skips what was written there before it noticed.
format: 1
brokers: 1
topics:
  orders: { partitions: 1 }
producers:
  shop: {}
consumers:
  ant: { topic: orders, group.id: billing, auto.offset.reset: $reset, metadata.max.age.ms: 12000 }
params: { reset: latest, early: 3, skipped: 3 }
variants:
  earliest: { reset: earliest, skipped: 0 }
steps:
  - poll: ant
  - consume: ant
  - add-partitions: { topic: orders, total: 2 }
  - send: { by: shop, to: orders, partition: 1, value: "a{n}", count: $early, flush: true }
  - wait: 14s
  - send: { by: shop, to: orders, partition: 1, value: "b{n}", count: 2, flush: true }
  - wait: 7s
settle: 8s
expect:
  ledger[fates=skipped].count: $skipped
  consumers.ant.error: { is: null }
  health.lag.billing: 0
