# Written by: offset-zero verify --random 4001
format: 1
seed: 4001
features:
  eligible.leader.replicas.version: 0
brokers: 3
topics:
  red: { replicas: [ [ 2, 1 ], [ 2, 3 ] ], min.insync.replicas: 3, unclean.leader.election.enable: true }
  blue: { replicas: [ [ 3, 1, 2 ], [ 2, 1, 3 ] ], min.insync.replicas: 2, unclean.leader.election.enable: false }
  jobs: { replicas: [ [ 1, 3, 2 ], [ 1, 3, 2 ] ] }
config:
  broker.session.timeout.ms: 4000
  broker.heartbeat.interval.ms: 500
  replica.lag.time.max.ms: 4000
  replica.high.watermark.checkpoint.interval.ms: 500
producers:
  all: { request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  none: { acks: "0", request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  once: { retries: 0, request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  feeder: { request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  atomic: { transactional.id: atomic, transaction.timeout.ms: 900000, max.block.ms: 3000, request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
consumers:
  reader: { topic: red, group.id: reader, auto.offset.reset: earliest, enable.auto.commit: false, isolation.level: read_committed }
  ann: { topic: jobs, group.id: workers, auto.offset.reset: earliest, enable.auto.commit: false, auto.commit.interval.ms: 500, max.poll.interval.ms: 4000, max.poll.records: 1, default.api.timeout.ms: 10000, request.timeout.ms: 7000, group.protocol: consumer, isolation.level: read_committed }
  bob: { topic: jobs, group.id: workers, auto.offset.reset: earliest, enable.auto.commit: false, auto.commit.interval.ms: 500, max.poll.interval.ms: 4000, max.poll.records: 1, default.api.timeout.ms: 10000, request.timeout.ms: 7000, group.protocol: consumer, isolation.level: read_committed }
steps:
  - begin-transaction: { by: atomic }
  - send: { by: atomic, to: jobs, value: t4, partition: 1, flush: true }
  - wait: 1500ms
  - send: { by: feeder, to: jobs, value: "j0-{n}", count: 5, partition: 0, flush: true }
  - send: { by: feeder, to: jobs, value: "j1-{n}", count: 5, partition: 1, flush: true }
  - poll: { by: ann, max: 1 }
  - send: { by: once, to: red, value: r0, partition: 0, flush: true }
  - send: { by: all, to: red, value: r1, partition: 1, flush: true }
  - send: { by: once, to: blue, value: r2, partition: 0, flush: true }
  - send: { by: once, to: blue, value: r3, partition: 1, flush: true }
  - wait: 1500ms
  - stop: 1
  - wait: 1500ms
  - poll: { by: bob, max: 1 }
  - wait: 9s
  - close: { by: bob }
  - wait: 0ms
  - wait: 9s
  - mark: after-1-stop
  - commit-transaction: { by: atomic }
  - begin-transaction: { by: atomic }
  - send: { by: atomic, to: jobs, value: t0, partition: 0, flush: true }
  - wait: 1500ms
  - start: 1
  - wait: 4s
  - send: { by: none, to: red, value: r4, partition: 0, flush: true }
  - wait: 2s
  - poll: { by: reader }
  - poll: { by: ann, max: 1 }
  - commit: { by: ann }
  - mark: after-2-start
  - send: { by: atomic, to: jobs, value: t1, partition: 1, flush: true }
  - send-offsets: { by: atomic, of: ann }
  - commit-transaction: { by: atomic }
  - begin-transaction: { by: atomic }
  - send: { by: atomic, to: blue, value: t2, partition: 0, flush: true }
  - wait: 1500ms
  - cut: [ 3, 1 ]
  - send: { by: none, to: blue, value: r5, partition: 0, flush: true }
  - wait: 9500ms
  - poll: { by: ann, max: 2 }
  - commit: { by: ann, offset: 1, partition: 0 }
  - mark: after-3-cut
  - send-offsets: { by: atomic, of: bob }
  - commit-transaction: { by: atomic }
  - begin-transaction: { by: atomic }
  - send: { by: atomic, to: red, value: t3, partition: 1, flush: true }
  - wait: 1500ms
  - heal: all
  - wait: 4s
  - send: { by: all, to: blue, value: r6, partition: 1, flush: true }
  - wait: 1500ms
  - poll: { by: reader }
  - poll: { by: ann, max: 2 }
