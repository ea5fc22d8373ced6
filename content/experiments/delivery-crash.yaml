# A service takes a payment, gets as far as `last`, and crashes. Its next process starts from the commit.
format: 1
brokers: 1
topics:
  payments: {}
producers:
  shop: { acks: all, enable.idempotence: true }
consumers:
  billing: { topic: payments, auto.offset.reset: earliest, enable.auto.commit: false, session.timeout.ms: 6000 }
params: { done: 1, batch: 1, last: { process: billing }, rest: 1, repeated: 1 }
variants:
  midway: { last: { wait: 1ms }, repeated: 0 }
steps:
  - send: { by: shop, to: payments, key: A, value: p1, flush: true }
  - send: { by: shop, to: payments, key: B, value: p2, flush: true }
  - send: { by: shop, to: payments, key: C, value: p3, flush: true }
  - send: { by: shop, to: payments, key: D, value: p4, flush: true }
  - poll: { by: billing, max: $done }
  - commit: billing
  - wait: 1s
  - mark: before
  - poll: { by: billing, max: $batch, process: false }
  - wait: 1s
  - mark: taken
  - $last
  - wait: 1s
  - mark: halfway
  - crash: billing
  - wait: 1s
  - mark: crashed
  - poll: { by: billing, max: $rest }
  - commit: billing
  - wait: 1s
settle: 12s
expect:
  ledger[fates=read-twice].count: $repeated
  committed.billing.payments-0: 2
