# After a crash no replica is trusted, whole or not, so the partition waits for the broker that led last.
format: 1
brokers: 3
config: { broker.session.timeout.ms: 4000, broker.heartbeat.interval.ms: 500 }
topics:
  stock: { replicas: [[2, 3, 1]], min.insync.replicas: 2 }
producers:
  store: {}
steps:
  - send: { by: store, to: stock, value: "crate-{n}", count: 2, flush: true }
  - wait: 1s
  - kill: 2
  - wait: 7s
  - kill: 1
  - wait: 7s
  - kill: 3
  - wait: 7s
  - start: [1, 2]
  - wait: 3s
  - mark: whole-copies-wait
  - start: 3
  - wait: 5s
