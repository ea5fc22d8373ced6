# A rolling restart done right, with a write while each broker is away. The broker restarted last is left leading nothing.
format: 1
brokers: 3
topics:
  trips: { replicas: [[1, 2, 3], [2, 3, 1], [3, 1, 2]], min.insync.replicas: 2 }
producers:
  app: { acks: all }
steps:
  - wait: 1s
  - stop: 1
  - wait: 2s
  - send: { by: app, to: trips, partition: 0, value: r0, flush: true }
  - wait: 2s
  - mark: first-away
  - start: 1
  - wait: 8s
  - mark: first-back
  - stop: 2
  - wait: 2s
  - send: { by: app, to: trips, partition: 1, value: r1, flush: true }
  - wait: 2s
  - start: 2
  - wait: 8s
  - stop: 3
  - wait: 2s
  - send: { by: app, to: trips, partition: 2, value: r2, flush: true }
  - wait: 2s
  - mark: last-away
  - start: 3
  - wait: 8s
expect:
  sends.result: [acked, acked, acked]
  partitions.*.leader: [1, 2, 1]
  health.underReplicated.count: 0
