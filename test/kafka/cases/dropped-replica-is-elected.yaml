# Below the minimum, a replica that a reassignment drops goes into the ELR. Added again, it is elected with an empty log.
format: 1
brokers: 2
config: { broker.session.timeout.ms: 4000, broker.heartbeat.interval.ms: 1000 }
topics:
  orders: { replicas: [[1, 2], [1, 2]], min.insync.replicas: 2 }
producers:
  app: {}
steps:
  - reassign: { topic: orders, partition: 1, replicas: [1] }
  - wait: 3s
  - send: { by: app, to: orders, partition: 1, value: paid, flush: true }
  - wait: 1s
  - mark: dropped
  - isolate: 1
  - reassign: { topic: orders, partition: 1, replicas: [2, 1] }
  - wait: 10s
