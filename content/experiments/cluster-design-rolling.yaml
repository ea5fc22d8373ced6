# A steady writer on three brokers, for the learner to restart. Its patience is short, so that an outage shows.
format: 1
brokers: 3
topics:
  trips: { partitions: 3, replication.factor: 3, min.insync.replicas: 2 }
producers:
  app: { acks: all, request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
steps:
  - send: { by: app, to: trips, key: "k{n}", value: "r{n}", count: 20, every: 2s }
  - wait: 1s
  - mark: writing
  - wait: 40s
settle: 15s
expect:
  sends[result=acked].count: 20
