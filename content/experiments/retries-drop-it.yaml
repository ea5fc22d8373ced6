# A producer without idempotence in a healthy cluster. Losing a response is up to the learner.
format: 1
brokers: 2
topics:
  orders: { replicas: [[1, 2]] }
producers:
  app: { enable.idempotence: false }
steps:
  - send: { by: app, to: orders, key: A, value: new }
  - wait: 2s
settle: 3s
expect:
  sends.result: [acked]
  ledger[fates=duplicated].count: 0
