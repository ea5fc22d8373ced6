# Five brokers don't make five copies: with two of them down, the partitions that had both can't be written.
format: 1
brokers: 5
topics:
  trips: { partitions: 5, replication.factor: 3, min.insync.replicas: 2 }
producers:
  cab: { retries: 0 }
steps:
  - stop: 4
  - stop: 3
  - wait: 2s
  - send: { by: cab, to: trips, partition: 0, value: first, flush: true }
  - send: { by: cab, to: trips, partition: 1, value: second, flush: true }
  - send: { by: cab, to: trips, partition: 2, value: third, flush: true }
  - send: { by: cab, to: trips, partition: 3, value: fourth, flush: true }
  - send: { by: cab, to: trips, partition: 4, value: fifth, flush: true }
  - wait: 2s
