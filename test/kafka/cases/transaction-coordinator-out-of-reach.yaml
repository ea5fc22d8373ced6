# A leader must reach the coordinator before a transaction's first write to a partition, and not for later ones.
format: 1
brokers: 2
topics:
  __transaction_state: { replicas: [[2]] }
  orders: { replicas: [[1]] }
  bills: { replicas: [[1]] }
producers:
  app: { transactional.id: pay, request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
steps:
  - begin-transaction: app
  - send: { by: app, to: orders, value: first, flush: true }
  - cut: [1, 2]
  - send: { by: app, to: orders, value: second, flush: true }
  - send: { by: app, to: bills, value: unregistered, flush: true }
  - wait: 1s
expect:
  sends.result: [acked, acked, failed]
  partitions.bills-0.logEndOffset: 0
