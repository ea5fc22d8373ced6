# One payment's response is lost on its way in, and two others wait in the service's own queue when it crashes.
format: 1
brokers: 1
topics:
  payments: {}
producers:
  shop: { acks: all, enable.idempotence: false }
consumers:
  billing: { topic: payments, auto.offset.reset: earliest, session.timeout.ms: 6000 }
steps:
  - drop-response: shop
  - send: { by: shop, to: payments, key: A, value: p1 }
  - wait: 3s
  - poll: billing
  - send: { by: shop, to: payments, key: B, value: p2, flush: true }
  - send: { by: shop, to: payments, key: C, value: p3, flush: true }
  - poll: { by: billing, max: 2, process: false }
  - wait: 7s
  - crash: billing
  - wait: 1s
  - poll: billing
expect:
  ledger[fates=duplicated].value: [p1]
  ledger[fates=skipped].value: [p2, p3]
