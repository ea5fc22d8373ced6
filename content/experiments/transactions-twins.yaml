# Two healthy instances, which may have been given one transactional.id. The later one to start wins.
format: 1
params: { id: pay, first: ant, second: bee }
brokers: 1
topics:
  orders: { replicas: [[1], [1]] }
producers:
  ant: { transactional.id: pay }
  bee: { transactional.id: $id }
steps:
  - begin-transaction: $first
  - send: { by: $first, to: orders, partition: 0, key: A, value: a0, flush: true }
  - wait: 1s
  - mark: alone
  - begin-transaction: $second
  - send: { by: $second, to: orders, partition: 1, key: B, value: b0, flush: true }
  - wait: 1s
  - commit-transaction: $first
  - commit-transaction: $second
  - wait: 2s
expect:
  sends.result: [acked, acked]
