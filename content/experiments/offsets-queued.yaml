# Queued records are skipped if an automatic commit passes them before the process ends: the timer's, or that of close().
format: 1
brokers: 1
topics:
  orders: { replicas: [[1]] }
producers:
  shop: {}
consumers:
  billing: { topic: orders, auto.offset.reset: earliest, session.timeout.ms: 6000 }
params: { pause: 1s, ending: { crash: billing }, gaps: 0 }
variants:
  close: { ending: { close: billing }, gaps: 2 }
steps:
  - send: { by: shop, to: orders, key: "k{n}", value: "v{n}", count: 5, flush: true }
  - poll: { by: billing, max: 2 }
  - wait: 6s
  - poll: { by: billing, max: 2, process: false }
  - mark: queued
  - wait: $pause
  - $ending
  - wait: 1s
  - poll: billing
settle: 3s
expect:
  marks.queued.committed.billing.orders-0: 2
  ledger[fates=skipped].count: $gaps
