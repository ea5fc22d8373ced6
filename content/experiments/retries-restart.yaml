# A service sends an event, and its next instance sends the same event again. `before` and `after` are the two instances.
format: 1
params: { idempotent: true }
brokers: 2
topics:
  orders: { replicas: [[1, 2]] }
producers:
  before: { enable.idempotence: $idempotent }
  after: { enable.idempotence: $idempotent }
steps:
  - drop-response: before
  - send: { by: before, to: orders, key: A, value: paid }
  - wait: 3s
  - send: { by: after, to: orders, key: A, value: paid }
  - wait: 3s
expect:
  sends.result: [acked, acked]
