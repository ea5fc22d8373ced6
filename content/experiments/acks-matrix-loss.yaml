# The worst order for a fresh record: both followers go, then the leader, which is the first to come back.
# The variants say how many of the three go by a crash; the others shut down cleanly.
format: 1
brokers: 3
config: { broker.session.timeout.ms: 4000, broker.heartbeat.interval.ms: 500 }
topics:
  min1: { replicas: [[1, 2, 3]], min.insync.replicas: 1 }
  min2: { replicas: [[1, 2, 3]], min.insync.replicas: 2 }
  min3: { replicas: [[1, 2, 3]], min.insync.replicas: 3 }
producers:
  app: { acks: all }
params: { follower: { stop: 2 }, leader: { power-off: 1 }, losing: [min1] }
variants:
  none: { leader: { stop: 1 }, losing: [] }
  one: {}
  two: { follower: { kill: 2 }, losing: [min1, min2] }
steps:
  - send: { by: app, to: min1, key: A, value: paid, flush: true }
  - send: { by: app, to: min2, key: A, value: paid, flush: true }
  - send: { by: app, to: min3, key: A, value: paid, flush: true }
  - wait: 2s
  - stop: 3
  - $follower
  - wait: 7s
  - $leader
  - wait: 7s
  - start: 1
  - wait: 4s
  - start: 2
  - wait: 4s
  - start: 3
  - wait: 5s
expect:
  sends.result: [acked, acked, acked]
  ledger[fates=lost].topic: $losing
