# Five brokers don't make five copies: two crash, and the partitions that had a replica on both refuse writes.
format: 1
brokers: $brokers
topics:
  trips: { partitions: 5, replication.factor: $factor, min.insync.replicas: $minimum }
producers:
  app: { acks: all, retries: 0 }
params: { brokers: 5, factor: 3, minimum: 2, first: 1, second: 2 }
steps:
  - kill: $first
  - wait: 13s
  - kill: $second
  - wait: 13s
  - send: { by: app, to: trips, partition: 0, value: r0, flush: true }
  - send: { by: app, to: trips, partition: 1, value: r1, flush: true }
  - send: { by: app, to: trips, partition: 2, value: r2, flush: true }
  - send: { by: app, to: trips, partition: 3, value: r3, flush: true }
  - send: { by: app, to: trips, partition: 4, value: r4, flush: true }
  - wait: 2s
expect:
  ledger[result=acked].partition: [1, 2, 3]
  sends[error=NotEnoughReplicasException].count: 2
  health.offline.count: 0
