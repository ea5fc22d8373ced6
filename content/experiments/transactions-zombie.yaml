# A stuck instance wakes up after its replacement has done the same work.
format: 1
params: { id: pay, seen: [again] }
variants:
  other-id: { id: pay-2, seen: [bill, again] }
brokers: 1
topics:
  orders: { replicas: [[1]] }
producers:
  old: { transactional.id: pay }
  new: { transactional.id: $id }
consumers:
  billing: { topic: orders, isolation.level: read_committed, auto.offset.reset: earliest, enable.auto.commit: false }
steps:
  - poll: billing
  - consume: billing
  - begin-transaction: old
  - send: { by: old, to: orders, key: A, value: bill, flush: true }
  - wait: 2s
  - mark: stuck
  - begin-transaction: new
  - wait: 1s
  - send: { by: new, to: orders, key: B, value: again, flush: true }
  - commit-transaction: new
  - wait: 2s
  - mark: replaced
  - commit-transaction: old
  - wait: 2s
expect:
  consumers.billing.read.value: $seen
