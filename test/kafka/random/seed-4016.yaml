# Written by: offset-zero verify --random 4016
format: 1
seed: 4016
brokers: 2
topics:
  red: { replicas: [ [ 2, 1 ], [ 1, 2 ] ], min.insync.replicas: 2, unclean.leader.election.enable: false }
  blue: { replicas: [ [ 1, 2 ] ], min.insync.replicas: 1, unclean.leader.election.enable: true }
  jobs: { replicas: [ [ 2, 1 ], [ 2, 1 ] ] }
config:
  broker.session.timeout.ms: 4000
  broker.heartbeat.interval.ms: 500
  replica.lag.time.max.ms: 4000
  replica.high.watermark.checkpoint.interval.ms: 500
producers:
  patient: {}
  all: { request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  none: { acks: "0", request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  feeder: { request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  atomic: { transactional.id: atomic, transaction.timeout.ms: 900000, max.block.ms: 3000, request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
consumers:
  reader: { topic: red, group.id: reader, auto.offset.reset: earliest, enable.auto.commit: false, isolation.level: read_committed }
  ann: { topic: jobs, group.id: workers, auto.offset.reset: earliest, enable.auto.commit: false, auto.commit.interval.ms: 500, max.poll.interval.ms: 4000, max.poll.records: 3, default.api.timeout.ms: 10000, request.timeout.ms: 7000, group.protocol: consumer, isolation.level: read_committed }
  bob: { topic: jobs, group.id: workers, auto.offset.reset: earliest, enable.auto.commit: false, auto.commit.interval.ms: 500, max.poll.interval.ms: 4000, max.poll.records: 3, default.api.timeout.ms: 10000, request.timeout.ms: 7000, group.protocol: consumer, isolation.level: read_committed }
steps:
  - begin-transaction: { by: atomic }
  - send: { by: atomic, to: red, value: t2, partition: 1, flush: true }
  - wait: 1500ms
  - send: { by: feeder, to: jobs, value: "j0-{n}", count: 5, partition: 0, flush: true }
  - send: { by: feeder, to: jobs, value: "j1-{n}", count: 5, partition: 1, flush: true }
  - poll: { by: ann, max: 2 }
  - send: { by: none, to: red, value: r0, partition: 0, flush: true }
  - wait: 500ms
  - send: { by: none, to: red, value: r1, partition: 1, flush: true }
  - wait: 500ms
  - send: { by: all, to: blue, value: r2, partition: 0, flush: true }
  - wait: 1500ms
  - kill: 2
  - wait: 7s
  - send: { by: patient, to: red, value: r3, partition: 0 }
  - wait: 2s
  - poll: { by: ann, max: 1 }
  - stall: { by: ann, for: 7s }
  - commit: { by: ann }
  - wait: 9s
  - mark: after-1-kill
  - commit-transaction: { by: atomic }
  - begin-transaction: { by: atomic }
  - send: { by: atomic, to: jobs, value: t0, partition: 0, flush: true }
  - wait: 1500ms
  - stop: 1
  - wait: 1500ms
  - send: { by: none, to: red, value: r4, partition: 1, flush: true }
  - wait: 2s
  - poll: { by: bob, max: 1 }
  - wait: 9s
  - commit: { by: bob }
  - mark: after-2-stop
  - commit-transaction: { by: atomic }
  - begin-transaction: { by: atomic }
  - send: { by: atomic, to: jobs, value: t1, partition: 0, flush: true }
  - wait: 1500ms
  - start: 2
  - wait: 4s
  - start: 1
  - wait: 4s
  - send: { by: all, to: red, value: r5, partition: 1, flush: true }
  - wait: 1500ms
  - poll: { by: reader }
  - poll: { by: ann, max: 2 }
  - poll: { by: bob, max: 2 }
