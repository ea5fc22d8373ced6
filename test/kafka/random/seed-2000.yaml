# Written by: offset-zero verify --random 2000
format: 1
seed: 2000
brokers: 3
topics:
  red: { replicas: [ [ 2, 3 ] ], min.insync.replicas: 3, unclean.leader.election.enable: false }
config:
  broker.session.timeout.ms: 4000
  broker.heartbeat.interval.ms: 500
  replica.lag.time.max.ms: 4000
  replica.high.watermark.checkpoint.interval.ms: 500
producers:
  once: { retries: 0, request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  patient: {}
  one: { acks: "1", request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  atomic: { transactional.id: atomic, transaction.timeout.ms: 900000, max.block.ms: 3000, request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
consumers:
  reader: { topic: red, group.id: reader, auto.offset.reset: earliest, enable.auto.commit: false, isolation.level: read_committed }
steps:
  - begin-transaction: { by: atomic }
  - send: { by: atomic, to: red, value: t10, partition: 0, flush: true }
  - wait: 1500ms
  - send: { by: once, to: red, value: r0, partition: 0, flush: true }
  - wait: 1500ms
  - kill: 2
  - wait: 7s
  - send: { by: patient, to: red, value: r1, partition: 0 }
  - wait: 2s
  - mark: after-1-kill
  - send: { by: atomic, to: red, value: t0, partition: 0, flush: true }
  - crash-producer: { by: atomic }
  - begin-transaction: { by: atomic }
  - send: { by: atomic, to: red, value: t1, partition: 0, flush: true }
  - wait: 1500ms
  - power-off: 1
  - wait: 7s
  - send: { by: once, to: red, value: r2, partition: 0, flush: true }
  - wait: 1500ms
  - mark: after-2-power-off
  - send: { by: atomic, to: red, value: t2, partition: 0, flush: true }
  - commit-transaction: { by: atomic }
  - begin-transaction: { by: atomic }
  - send: { by: atomic, to: red, value: t3, partition: 0, flush: true }
  - wait: 1500ms
  - kill: 3
  - wait: 7s
  - poll: { by: reader }
  - mark: after-3-kill
  - send: { by: atomic, to: red, value: t4, partition: 0, flush: true }
  - abort-transaction: { by: atomic }
  - begin-transaction: { by: atomic }
  - send: { by: atomic, to: red, value: t5, partition: 0, flush: true }
  - wait: 1500ms
  - elect: { topic: red, partition: 0, type: preferred }
  - wait: 2s
  - send: { by: once, to: red, value: r3, partition: 0, flush: true }
  - wait: 1500ms
  - mark: after-4-elect
  - send: { by: atomic, to: red, value: t6, partition: 0, flush: true }
  - commit-transaction: { by: atomic }
  - begin-transaction: { by: atomic }
  - send: { by: atomic, to: red, value: t7, partition: 0, flush: true }
  - wait: 1500ms
  - start: 2
  - wait: 4s
  - send: { by: patient, to: red, value: r4, partition: 0 }
  - wait: 2s
  - poll: { by: reader }
  - mark: after-5-start
  - send: { by: atomic, to: red, value: t8, partition: 0, flush: true }
  - commit-transaction: { by: atomic }
  - begin-transaction: { by: atomic }
  - send: { by: atomic, to: red, value: t9, partition: 0, flush: true }
  - wait: 1500ms
  - start: 3
  - wait: 4s
  - start: 1
  - wait: 4s
  - send: { by: once, to: red, value: r5, partition: 0, flush: true }
  - wait: 1500ms
  - poll: { by: reader }
