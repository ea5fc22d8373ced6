# Automatic commits store the position, so records that still wait in the application's own queue count as done.
format: 1
brokers: 1
topics:
  orders: { replicas: [[1]] }
producers:
  shop: {}
consumers:
  billing: { topic: orders, session.timeout.ms: 6000 }
params: { sent: 4 }
steps:
  - poll: billing
  - send: { by: shop, to: orders, key: "k{n}", value: "v{n}", count: $sent, flush: true }
  - poll: { by: billing, max: 3, process: false }
  - wait: 7s
  - crash: billing
  - mark: crashed
  - wait: 1s
  - poll: billing
settle: 3s
expect:
  marks.crashed.committed.billing.orders-0: 3
  ledger[fates=skipped].value: [v0, v1, v2]
