# At most once: what was committed and not yet processed is never processed after a crash.
format: 1
brokers: 1
topics:
  orders: { replicas: [[1]] }
producers:
  shop: {}
consumers:
  billing: { topic: orders, auto.offset.reset: earliest, enable.auto.commit: false, session.timeout.ms: 6000 }
params: { first: 2, second: 2 }
steps:
  - send: { by: shop, to: orders, key: "k{n}", value: "v{n}", count: 6, flush: true }
  - poll: { by: billing, max: $first }
  - commit: billing
  - wait: 1s
  - poll: { by: billing, max: $second, process: false }
  - commit: billing
  - wait: 1s
  - crash: billing
  - mark: crashed
  - wait: 1s
  - poll: billing
settle: 3s
expect:
  ledger[fates=read-twice].count: 0
  ledger[fates=skipped].count: $second
  partitions.orders-0.records.count: 6
