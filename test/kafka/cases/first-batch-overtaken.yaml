# A new leader takes any sequence number from a producer that it has never seen. With the answer to that batch lost, the
# earlier one is refused, both go again under a new epoch, and idempotence has stopped neither a duplicate nor a reordering.
format: 1
brokers: 3
config: { broker.session.timeout.ms: 4000, broker.heartbeat.interval.ms: 1000 }
topics:
  orders: { replicas: [[1, 2, 3]], min.insync.replicas: 2 }
producers:
  app: { linger.ms: 0, request.timeout.ms: 16000, metadata.max.age.ms: 1000 }
steps:
  - isolate: 1
  - send: { by: app, to: orders, value: first }
  - wait: 11s
  - drop-response: app
  - send: { by: app, to: orders, value: second }
  - wait: 28s
