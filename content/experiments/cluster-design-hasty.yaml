# A restart that goes by the clock. Broker 2 is running again but has not caught up when broker 3 is stopped.
format: 1
brokers: 3
topics:
  trips: { replicas: [[1, 2, 3]], min.insync.replicas: $minimum }
producers:
  app: { acks: all, retries: 0 }
params: { minimum: 2, link: [1, 2] }
steps:
  - stop: 2
  - wait: 2s
  - send: { by: app, to: trips, key: A, value: one, flush: true }
  - cut: $link
  - start: 2
  - wait: 5s
  - mark: running-again
  - stop: 3
  - wait: 2s
  - send: { by: app, to: trips, key: B, value: two, flush: true }
expect:
  marks.running-again.partitions.trips-0.isr: [1, 3]
  sends.result: [acked, failed]
