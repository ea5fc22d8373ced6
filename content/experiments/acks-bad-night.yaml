# One broker is out for maintenance, a second follows, and the leader loses power. A record is sent at each stage.
format: 1
brokers: 3
topics:
  orders: { replicas: [[1, 2, 3]], min.insync.replicas: 1 }
producers:
  app: { acks: $acks }
params: { acks: 1 }
steps:
  - stop: 3
  - wait: 1s
  - send: { by: app, to: orders, key: A, value: new }
  - wait: 2s
  - mark: maintenance
  - stop: 2
  - wait: 1s
  - send: { by: app, to: orders, key: B, value: paid }
  - wait: 2s
  - power-off: 1
  - wait: 13s
  - start: 1
  - wait: 4s
  - start: 2
  - wait: 4s
  - start: 3
  - wait: 5s
settle: 20s
expect:
  ledger[fates=lost].value: [new, paid]
