# Written by: offset-zero verify --random 2002
format: 1
seed: 2002
brokers: 3
topics:
  red: { replicas: [ [ 1, 3, 2 ] ], min.insync.replicas: 1, unclean.leader.election.enable: true }
  blue: { replicas: [ [ 3, 1, 2 ] ], min.insync.replicas: 1, unclean.leader.election.enable: true }
  __transaction_state: { replicas: [ [ 2, 3, 1 ] ] }
config:
  broker.session.timeout.ms: 4000
  broker.heartbeat.interval.ms: 500
  replica.lag.time.max.ms: 4000
  replica.high.watermark.checkpoint.interval.ms: 500
producers:
  once: { retries: 0, request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  patient: {}
  all: { request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  atomic: { transactional.id: atomic, transaction.timeout.ms: 900000, max.block.ms: 3000, request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
consumers:
  reader: { topic: red, group.id: reader, auto.offset.reset: earliest, enable.auto.commit: false, isolation.level: read_committed }
steps:
  - begin-transaction: { by: atomic }
  - send: { by: atomic, to: blue, value: t10, partition: 0, flush: true }
  - wait: 1500ms
  - send: { by: all, to: red, value: r0, partition: 0, flush: true }
  - send: { by: patient, to: blue, value: r1, partition: 0 }
  - wait: 2s
  - power-off: 3
  - wait: 7s
  - poll: { by: reader }
  - mark: after-1-power-off
  - crash-producer: { by: atomic }
  - begin-transaction: { by: atomic }
  - send: { by: atomic, to: red, value: t0, partition: 0, flush: true }
  - wait: 1500ms
  - alter: { topic: blue, min.insync.replicas: 2 }
  - wait: 2s
  - send: { by: all, to: red, value: r2, partition: 0, flush: true }
  - wait: 1500ms
  - poll: { by: reader }
  - mark: after-2-alter
  - send: { by: atomic, to: blue, value: t1, partition: 0, flush: true }
  - abort-transaction: { by: atomic }
  - begin-transaction: { by: atomic }
  - send: { by: atomic, to: red, value: t2, partition: 0, flush: true }
  - wait: 1500ms
  - kill: 1
  - wait: 500ms
  - send: { by: all, to: red, value: r3, partition: 0, flush: true }
  - wait: 7s
  - poll: { by: reader }
  - mark: after-3-kill
  - send: { by: atomic, to: blue, value: t3, partition: 0, flush: true }
  - commit-transaction: { by: atomic }
  - begin-transaction: { by: atomic }
  - send: { by: atomic, to: blue, value: t4, partition: 0, flush: true }
  - wait: 1500ms
  - start: 3
  - wait: 4s
  - mark: after-4-start
  - send: { by: atomic, to: red, value: t5, partition: 0, flush: true }
  - abort-transaction: { by: atomic }
  - begin-transaction: { by: atomic }
  - send: { by: atomic, to: blue, value: t6, partition: 0, flush: true }
  - wait: 1500ms
  - start: 1
  - wait: 4s
  - send: { by: patient, to: blue, value: r4, partition: 0 }
  - wait: 2s
  - mark: after-5-start
  - send: { by: atomic, to: red, value: t7, partition: 0, flush: true }
  - crash-producer: { by: atomic }
  - begin-transaction: { by: atomic }
  - send: { by: atomic, to: red, value: t8, partition: 0, flush: true }
  - wait: 1500ms
  - isolate: 2
  - wait: 500ms
  - send: { by: once, to: blue, value: r5, partition: 0, flush: true }
  - wait: 7s
  - mark: after-6-isolate
  - commit-transaction: { by: atomic }
  - begin-transaction: { by: atomic }
  - send: { by: atomic, to: blue, value: t9, partition: 0, flush: true }
  - wait: 1500ms
  - heal: all
  - wait: 4s
  - send: { by: patient, to: blue, value: r6, partition: 0 }
  - wait: 2s
  - poll: { by: reader }
