# A group is switched off for longer than its commits are kept, and a record comes just before it returns.
format: 1
brokers: 1
config: { offsets.retention.minutes: $kept, offsets.retention.check.interval.ms: $check }
topics:
  orders: { retention.ms: 2592000000 }
producers:
  shop: {}
consumers:
  ant: { topic: orders, group.id: billing, auto.offset.reset: $reset }
params: { kept: 10080, check: 600000, away: 10d, reset: latest }
steps:
  - poll: ant
  - send: { by: shop, to: orders, value: old, flush: true }
  - poll: { by: ant, max: 1 }
  - close: ant
  - mark: closed
  - wait: $away
  - send: { by: shop, to: orders, value: new, flush: true }
  - poll: ant
expect:
  facts[type=offsets-expired].count: 1
  ledger[fates=skipped].value: [new]
