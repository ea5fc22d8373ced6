# Two transactions share a partition, and only one of them commits.
format: 1
params: { commits: ant }
brokers: 1
topics:
  orders: { replicas: [[1]] }
producers:
  ant: { transactional.id: ant }
  bee: { transactional.id: bee }
  shop: {}
consumers:
  billing: { topic: orders, isolation.level: read_committed, auto.offset.reset: earliest, enable.auto.commit: false }
  audit: { topic: orders, auto.offset.reset: earliest, enable.auto.commit: false }
steps:
  - send: { by: shop, to: orders, key: S, value: s0, flush: true }
  - begin-transaction: ant
  - begin-transaction: bee
  - send: { by: ant, to: orders, key: A, value: a0, flush: true }
  - send: { by: bee, to: orders, key: B, value: b0, flush: true }
  - send: { by: ant, to: orders, key: A, value: a1, flush: true }
  - wait: 1s
  - mark: both-open
  - commit-transaction: $commits
  - wait: 1s
  - poll: billing
  - poll: audit
expect:
  marks.both-open.partitions.orders-0.lastStableOffset: 1
  partitions.orders-0.highWatermark: 5
