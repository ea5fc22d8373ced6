# Written by: offset-zero verify --random 2001
format: 1
seed: 2001
brokers: 2
topics:
  red: { replicas: [ [ 1, 2 ], [ 1, 2 ] ], min.insync.replicas: 2, unclean.leader.election.enable: false }
config:
  broker.session.timeout.ms: 4000
  broker.heartbeat.interval.ms: 500
  replica.lag.time.max.ms: 4000
  replica.high.watermark.checkpoint.interval.ms: 500
producers:
  patient: {}
  once: { retries: 0, request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  all: { request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  atomic: { transactional.id: atomic, transaction.timeout.ms: 900000, max.block.ms: 3000, request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
consumers:
  reader: { topic: red, group.id: reader, auto.offset.reset: earliest, enable.auto.commit: false, isolation.level: read_committed }
steps:
  - begin-transaction: { by: atomic }
  - send: { by: atomic, to: red, value: t12, partition: 0, flush: true }
  - wait: 1500ms
  - send: { by: once, to: red, value: r0, partition: 0, flush: true }
  - send: { by: all, to: red, value: r1, partition: 1, flush: true }
  - wait: 1500ms
  - stop: 1
  - wait: 1500ms
  - send: { by: once, to: red, value: r2, partition: 1, flush: true }
  - wait: 1500ms
  - poll: { by: reader }
  - mark: after-1-stop
  - send: { by: atomic, to: red, value: t0, partition: 1, flush: true }
  - crash-producer: { by: atomic }
  - begin-transaction: { by: atomic }
  - send: { by: atomic, to: red, value: t1, partition: 0, flush: true }
  - wait: 1500ms
  - power-off: 2
  - wait: 7s
  - mark: after-2-power-off
  - abort-transaction: { by: atomic }
  - begin-transaction: { by: atomic }
  - send: { by: atomic, to: red, value: t2, partition: 0, flush: true }
  - wait: 1500ms
  - start: 2
  - wait: 4s
  - send: { by: all, to: red, value: r3, partition: 0, flush: true }
  - wait: 1500ms
  - mark: after-3-start
  - crash-producer: { by: atomic }
  - begin-transaction: { by: atomic }
  - send: { by: atomic, to: red, value: t3, partition: 1, flush: true }
  - wait: 1500ms
  - stop: 2
  - wait: 1500ms
  - send: { by: once, to: red, value: r4, partition: 1, flush: true }
  - wait: 1500ms
  - poll: { by: reader }
  - mark: after-4-stop
  - send: { by: atomic, to: red, value: t4, partition: 1, flush: true }
  - crash-producer: { by: atomic }
  - begin-transaction: { by: atomic }
  - send: { by: atomic, to: red, value: t5, partition: 0, flush: true }
  - wait: 1500ms
  - start: 1
  - wait: 4s
  - mark: after-5-start
  - send: { by: atomic, to: red, value: t6, partition: 1, flush: true }
  - commit-transaction: { by: atomic }
  - begin-transaction: { by: atomic }
  - send: { by: atomic, to: red, value: t7, partition: 1, flush: true }
  - wait: 1500ms
  - kill: 1
  - wait: 7s
  - mark: after-6-kill
  - send: { by: atomic, to: red, value: t8, partition: 0, flush: true }
  - abort-transaction: { by: atomic }
  - begin-transaction: { by: atomic }
  - send: { by: atomic, to: red, value: t9, partition: 0, flush: true }
  - wait: 1500ms
  - start: 2
  - wait: 4s
  - send: { by: all, to: red, value: r5, partition: 0, flush: true }
  - wait: 1500ms
  - mark: after-7-start
  - send: { by: atomic, to: red, value: t10, partition: 1, flush: true }
  - crash-producer: { by: atomic }
  - begin-transaction: { by: atomic }
  - send: { by: atomic, to: red, value: t11, partition: 1, flush: true }
  - wait: 1500ms
  - start: 1
  - wait: 4s
  - send: { by: all, to: red, value: r6, partition: 1, flush: true }
  - wait: 1500ms
  - poll: { by: reader }
