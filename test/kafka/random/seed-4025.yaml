# Written by: offset-zero verify --random 4025
format: 1
seed: 4025
features:
  eligible.leader.replicas.version: 0
brokers: 2
topics:
  red: { replicas: [ [ 2, 1 ], [ 1, 2 ] ], min.insync.replicas: 1, unclean.leader.election.enable: false }
  blue: { replicas: [ [ 2, 1 ] ], min.insync.replicas: 2, unclean.leader.election.enable: false }
  jobs: { replicas: [ [ 1, 2 ], [ 2, 1 ] ] }
  __consumer_offsets: { replicas: [ [ 1, 2 ] ], min.insync.replicas: 1 }
  __transaction_state: { replicas: [ [ 2, 1 ] ] }
config:
  broker.session.timeout.ms: 4000
  broker.heartbeat.interval.ms: 500
  replica.lag.time.max.ms: 4000
  replica.high.watermark.checkpoint.interval.ms: 500
producers:
  none: { acks: "0", request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  patient: {}
  all: { request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  feeder: { request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  atomic: { transactional.id: atomic, transaction.timeout.ms: 900000, max.block.ms: 3000, request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
consumers:
  reader: { topic: red, group.id: reader, auto.offset.reset: earliest, enable.auto.commit: false, isolation.level: read_committed }
  ann: { topic: jobs, group.id: workers, auto.offset.reset: earliest, enable.auto.commit: false, auto.commit.interval.ms: 500, max.poll.interval.ms: 4000, max.poll.records: 1, default.api.timeout.ms: 10000, request.timeout.ms: 7000, group.protocol: consumer, group.instance.id: pod-1, isolation.level: read_committed }
  bob: { topic: jobs, group.id: workers, auto.offset.reset: earliest, enable.auto.commit: false, auto.commit.interval.ms: 500, max.poll.interval.ms: 4000, max.poll.records: 1, default.api.timeout.ms: 10000, request.timeout.ms: 7000, group.protocol: consumer, group.instance.id: pod-2, isolation.level: read_committed }
steps:
  - begin-transaction: { by: atomic }
  - send: { by: atomic, to: blue, value: t5, partition: 0, flush: true }
  - wait: 1500ms
  - send: { by: feeder, to: jobs, value: "j{n}", count: 10, partition: 0, flush: true }
  - poll: { by: ann, max: 2 }
  - send: { by: patient, to: red, value: r0, partition: 0 }
  - wait: 500ms
  - send: { by: all, to: red, value: r1, partition: 1, flush: true }
  - send: { by: all, to: blue, value: r2, partition: 0, flush: true }
  - wait: 1500ms
  - stop: 1
  - wait: 1500ms
  - send: { by: patient, to: red, value: r3, partition: 1 }
  - wait: 2s
  - poll: { by: ann, max: 2 }
  - commit: { by: ann, offset: 3, partition: 1 }
  - mark: after-1-stop
  - commit-transaction: { by: atomic }
  - begin-transaction: { by: atomic }
  - send: { by: atomic, to: red, value: t0, partition: 1, flush: true }
  - wait: 1500ms
  - alter: { topic: blue, min.insync.replicas: 1 }
  - wait: 2s
  - send: { by: patient, to: red, value: r4, partition: 1 }
  - wait: 2s
  - poll: { by: ann, max: 1 }
  - commit: { by: ann, offset: 0, partition: 0 }
  - mark: after-2-alter
  - send: { by: atomic, to: red, value: t1, partition: 1, flush: true }
  - abort-transaction: { by: atomic }
  - begin-transaction: { by: atomic }
  - send: { by: atomic, to: red, value: t2, partition: 1, flush: true }
  - wait: 1500ms
  - start: 1
  - wait: 4s
  - send: { by: patient, to: red, value: r5, partition: 0 }
  - wait: 2s
  - poll: { by: ann, max: 2 }
  - close: { by: ann }
  - wait: 9s
  - wait: 9s
  - mark: after-3-start
  - send: { by: atomic, to: red, value: t3, partition: 0, flush: true }
  - send-offsets: { by: atomic, of: bob }
  - commit-transaction: { by: atomic }
  - begin-transaction: { by: atomic }
  - send: { by: atomic, to: blue, value: t4, partition: 0, flush: true }
  - wait: 1500ms
  - send: { by: patient, to: blue, value: r6, partition: 0 }
  - wait: 2s
  - poll: { by: reader }
