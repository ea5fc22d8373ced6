format: 1
brokers: 3
topics:
  payments: { replicas: [[1, 3, 2]], min.insync.replicas: 2 }
producers:
  app: { acks: all }
steps:
  - send: { by: app, to: payments, key: A, value: paid }
  - wait: 2s
  - mark: written
  - kill: 1
  - wait: 15s
