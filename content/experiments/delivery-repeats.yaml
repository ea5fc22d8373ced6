# Three things that look alike: p1 is read again after a crash, p2 is sent twice, and customer A pays a second time.
format: 1
brokers: 1
topics:
  payments: {}
producers:
  shop: {}
consumers:
  billing: { topic: payments, auto.offset.reset: earliest, enable.auto.commit: false, session.timeout.ms: 6000 }
steps:
  - send: { by: shop, to: payments, key: A, value: p1, flush: true }
  - send: { by: shop, to: payments, key: B, value: p2, count: 2, flush: true }
  - send: { by: shop, to: payments, key: A, value: p3, flush: true }
  - poll: { by: billing, max: 1 }
  - wait: 1s
  - mark: before
  - crash: billing
  - wait: 1s
  - poll: { by: billing, max: 1 }
  - wait: 1s
  - mark: reread
  - poll: { by: billing, max: 2 }
  - wait: 1s
  - mark: resent
  - poll: { by: billing, max: 1 }
  - commit: billing
  - wait: 1s
expect:
  consumers.billing.read.value: [p1, p1, p2, p2, p3]
