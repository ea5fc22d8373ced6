# The timeout counts from a transaction's first record. Later ones don't extend it.
format: 1
params: { idle: 1s, first: 5s, second: 6s }
variants:
  late-start: { idle: 10s, first: 2s, second: 3s }
brokers: 1
config: { transaction.abort.timed.out.transaction.cleanup.interval.ms: 500 }
topics:
  orders: { replicas: [[1]] }
producers:
  app: { transactional.id: pay, transaction.timeout.ms: 8000 }
consumers:
  billing: { topic: orders, isolation.level: read_committed, auto.offset.reset: earliest, enable.auto.commit: false }
  audit: { topic: orders, auto.offset.reset: earliest, enable.auto.commit: false }
steps:
  - begin-transaction: app
  - wait: $idle
  - send: { by: app, to: orders, key: A, value: a0, flush: true }
  - mark: written
  - wait: $first
  - send: { by: app, to: orders, key: A, value: a1, flush: true }
  - wait: $second
  - commit-transaction: app
  - wait: 1s
  - poll: billing
  - poll: audit
expect:
  sends.result: [acked, acked]
