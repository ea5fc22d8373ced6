# Written by: offset-zero verify --random 4009
format: 1
seed: 4009
features:
  eligible.leader.replicas.version: 0
brokers: 3
topics:
  red: { replicas: [ [ 3, 1, 2 ], [ 2, 3, 1 ] ], min.insync.replicas: 1, unclean.leader.election.enable: true }
config:
  broker.session.timeout.ms: 4000
  broker.heartbeat.interval.ms: 500
  replica.lag.time.max.ms: 4000
  replica.high.watermark.checkpoint.interval.ms: 500
producers:
  none: { acks: "0", request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  all: { request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  one: { acks: "1", request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  atomic: { transactional.id: atomic, transaction.timeout.ms: 900000, max.block.ms: 3000, request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
consumers:
  reader: { topic: red, group.id: reader, auto.offset.reset: earliest, enable.auto.commit: false, isolation.level: read_committed }
steps:
  - begin-transaction: { by: atomic }
  - send: { by: atomic, to: red, value: t5, partition: 1, flush: true }
  - wait: 1500ms
  - send: { by: one, to: red, value: r0, partition: 0, flush: true }
  - send: { by: one, to: red, value: r1, partition: 1, flush: true }
  - wait: 1500ms
  - stop: 3
  - wait: 1500ms
  - send: { by: none, to: red, value: r2, partition: 0, flush: true }
  - wait: 2s
  - reassign: { topic: red, partition: 1, replicas: [ 3, 2, 1 ] }
  - wait: 2s
  - mark: after-1-stop
  - reassign: { topic: red, partition: 1, replicas: null }
  - wait: 2s
  - crash-producer: { by: atomic }
  - begin-transaction: { by: atomic }
  - send: { by: atomic, to: red, value: t0, partition: 0, flush: true }
  - wait: 1500ms
  - power-off: 2
  - wait: 7s
  - send: { by: none, to: red, value: r3, partition: 1, flush: true }
  - wait: 2s
  - reassign: { topic: red, partition: 1, replicas: [ 2, 3 ] }
  - wait: 2s
  - mark: after-2-power-off
  - send: { by: atomic, to: red, value: t1, partition: 1, flush: true }
  - crash-producer: { by: atomic }
  - begin-transaction: { by: atomic }
  - send: { by: atomic, to: red, value: t2, partition: 0, flush: true }
  - wait: 1500ms
  - start: 2
  - wait: 4s
  - send: { by: all, to: red, value: r4, partition: 1, flush: true }
  - wait: 1500ms
  - poll: { by: reader }
  - reassign: { topic: red, partition: 1, replicas: [ 2, 1 ] }
  - wait: 2s
  - mark: after-3-start
  - reassign: { topic: red, partition: 1, replicas: null }
  - wait: 2s
  - send: { by: atomic, to: red, value: t3, partition: 0, flush: true }
  - crash-producer: { by: atomic }
  - begin-transaction: { by: atomic }
  - send: { by: atomic, to: red, value: t4, partition: 1, flush: true }
  - wait: 1500ms
  - start: 3
  - wait: 4s
  - send: { by: none, to: red, value: r5, partition: 1, flush: true }
  - wait: 2s
  - poll: { by: reader }
