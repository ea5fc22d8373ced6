# Written by: offset-zero verify --random 4006
format: 1
seed: 4006
features:
  eligible.leader.replicas.version: 0
brokers: 3
topics:
  red: { replicas: [ [ 2, 1, 3 ] ], min.insync.replicas: 3, unclean.leader.election.enable: true }
  blue: { replicas: [ [ 2, 3 ] ], min.insync.replicas: 3, unclean.leader.election.enable: false }
config:
  broker.session.timeout.ms: 4000
  broker.heartbeat.interval.ms: 500
  replica.lag.time.max.ms: 4000
  replica.high.watermark.checkpoint.interval.ms: 500
producers:
  once: { retries: 0, request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  all: { request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  patient: {}
  atomic: { transactional.id: atomic, transaction.timeout.ms: 900000, max.block.ms: 3000, request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
consumers:
  reader: { topic: red, group.id: reader, auto.offset.reset: earliest, enable.auto.commit: false, isolation.level: read_committed }
steps:
  - begin-transaction: { by: atomic }
  - send: { by: atomic, to: blue, value: t3, partition: 0, flush: true }
  - wait: 1500ms
  - send: { by: all, to: red, value: r0, partition: 0, flush: true }
  - send: { by: patient, to: blue, value: r1, partition: 0 }
  - wait: 2s
  - isolate: 2
  - wait: 7s
  - send: { by: all, to: blue, value: r2, partition: 0, flush: true }
  - wait: 1500ms
  - reassign: { topic: blue, partition: 0, replicas: [ 3, 1 ] }
  - wait: 2s
  - mark: after-1-isolate
  - send: { by: atomic, to: blue, value: t0, partition: 0, flush: true }
  - crash-producer: { by: atomic }
  - begin-transaction: { by: atomic }
  - send: { by: atomic, to: red, value: t1, partition: 0, flush: true }
  - wait: 1500ms
  - kill: 3
  - wait: 7s
  - reassign: { topic: blue, partition: 0, replicas: [ 2 ] }
  - wait: 2s
  - mark: after-2-kill
  - commit-transaction: { by: atomic }
  - begin-transaction: { by: atomic }
  - send: { by: atomic, to: red, value: t2, partition: 0, flush: true }
  - wait: 1500ms
  - heal: all
  - wait: 4s
  - start: 3
  - wait: 4s
  - send: { by: once, to: red, value: r3, partition: 0, flush: true }
  - wait: 1500ms
  - poll: { by: reader }
