# The application answers a timeout by calling send again. To an idempotent producer that is a new record.
format: 1
brokers: 2
topics:
  orders: { replicas: [[1, 2]] }
producers:
  app: { enable.idempotence: true, request.timeout.ms: 3000, delivery.timeout.ms: 5000 }
steps:
  - cut: [1, 2]
  - send: { by: app, to: orders, key: A, value: paid }
  - wait: 10s
  - heal: all
  - wait: 5s
  - mark: gave-up
  - send: { by: app, to: orders, key: A, value: paid }
  - wait: 3s
expect:
  sends.result: [failed, acked]
  partitions.orders-0.records.value: [paid, paid]
