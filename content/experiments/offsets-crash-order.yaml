# A crash between processing and committing repeats records or skips them, by which of the two came first.
format: 1
brokers: 1
topics:
  orders: { replicas: [[1]] }
producers:
  shop: {}
consumers:
  billing: { topic: orders, auto.offset.reset: earliest, enable.auto.commit: false, session.timeout.ms: 6000 }
params: { first: { process: billing }, repeats: 2, gaps: 0 }
variants:
  commit-first: { first: { commit: billing }, repeats: 0, gaps: 2 }
steps:
  - send: { by: shop, to: orders, key: "k{n}", value: "v{n}", count: 6, flush: true }
  - poll: { by: billing, max: 2 }
  - commit: billing
  - poll: { by: billing, max: 2, process: false }
  - mark: taken
  - wait: 1s
  - $first
  - mark: halfway
  - wait: 1s
  - crash: billing
  - mark: crashed
  - wait: 1s
  - poll: billing
  - commit: billing
settle: 3s
expect:
  ledger[fates=read-twice].count: $repeats
  ledger[fates=skipped].count: $gaps
  health.lag.billing: 0
