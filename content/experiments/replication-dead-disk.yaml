# One disk dies under two topics. The topic with a single replica loses its record; the replicated one changes leader.
format: 1
brokers: 3
topics:
  solo: { replicas: [[1]] }
  trio: { replicas: [[1, 2, 3]] }
producers:
  app: {}
params: { fault: { wipe: 1 } }
steps:
  - send: { by: app, to: solo, key: A, value: one, flush: true }
  - send: { by: app, to: trio, key: B, value: two, flush: true }
  - wait: 2s
  - mark: written
  - $fault
  - wait: 14s
settle: 20s
expect:
  sends.result: [acked, acked]
  ledger[fates=lost].value: [one]
  health.offline: [solo-0]
  partitions.trio-0.leader: 2
