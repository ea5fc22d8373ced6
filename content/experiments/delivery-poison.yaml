# A service crashes on the record at offset 1 each time that it takes it.
format: 1
brokers: 1
topics:
  payments: {}
  payments-dlt: {}
producers:
  shop: {}
  handler: {}
consumers:
  billing: { topic: payments, auto.offset.reset: earliest, enable.auto.commit: false, session.timeout.ms: 6000 }
params: { repair: { wait: 1ms } }
steps:
  - send: { by: shop, to: payments, key: A, value: p1, flush: true }
  - send: { by: shop, to: payments, key: B, value: bad, flush: true }
  - send: { by: shop, to: payments, key: C, value: p2, flush: true }
  - send: { by: shop, to: payments, key: D, value: p3, flush: true }
  - poll: { by: billing, max: 1 }
  - commit: billing
  - wait: 1s
  - mark: before
  - &take { poll: { by: billing, max: 1, process: false } }
  - wait: 1s
  - crash: billing
  - wait: 1s
  - mark: crashed
  - *take
  - wait: 1s
  - crash: billing
  - wait: 1s
  - *take
  - wait: 1s
  - crash: billing
  - wait: 8s
  - mark: stuck
  - $repair
  - *take
  - wait: 1s
settle: 12s
expect:
  marks.stuck.committed.billing.payments-0: 1
  marks.stuck.consumers.billing.read.value: [p1]
  partitions.payments-dlt-0.records.count: 0
