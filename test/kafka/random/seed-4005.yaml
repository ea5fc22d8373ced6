# Written by: offset-zero verify --random 4005
format: 1
seed: 4005
brokers: 3
controllers:
  - 1
  - 2
  - 3
topics:
  red: { replicas: [ [ 2, 1, 3 ], [ 1, 2, 3 ] ], min.insync.replicas: 2, unclean.leader.election.enable: true }
  blue: { replicas: [ [ 3, 1, 2 ] ], min.insync.replicas: 2, unclean.leader.election.enable: false }
  jobs: { replicas: [ [ 1, 3, 2 ], [ 1, 2, 3 ] ] }
  __consumer_offsets: { replicas: [ [ 1, 2 ] ], min.insync.replicas: 1 }
config:
  broker.session.timeout.ms: 4000
  broker.heartbeat.interval.ms: 500
  replica.lag.time.max.ms: 4000
  replica.high.watermark.checkpoint.interval.ms: 500
producers:
  once: { retries: 0, request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  all: { request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  none: { acks: "0", request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  feeder: { request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  atomic: { transactional.id: atomic, transaction.timeout.ms: 900000, max.block.ms: 3000, request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
consumers:
  reader: { topic: red, group.id: reader, auto.offset.reset: earliest, enable.auto.commit: false, isolation.level: read_committed }
  ann: { topic: jobs, group.id: workers, auto.offset.reset: earliest, enable.auto.commit: false, auto.commit.interval.ms: 500, max.poll.interval.ms: 4000, max.poll.records: 3, default.api.timeout.ms: 10000, request.timeout.ms: 7000, session.timeout.ms: 6000, heartbeat.interval.ms: 500, partition.assignment.strategy: roundrobin, isolation.level: read_committed }
  bob: { topic: jobs, group.id: workers, auto.offset.reset: earliest, enable.auto.commit: false, auto.commit.interval.ms: 500, max.poll.interval.ms: 4000, max.poll.records: 3, default.api.timeout.ms: 10000, request.timeout.ms: 7000, session.timeout.ms: 6000, heartbeat.interval.ms: 500, partition.assignment.strategy: roundrobin, isolation.level: read_committed }
steps:
  - begin-transaction: { by: atomic }
  - send: { by: atomic, to: blue, value: t4, partition: 0, flush: true }
  - wait: 1500ms
  - send: { by: feeder, to: jobs, value: "j{n}", count: 10, partition: 1, flush: true }
  - poll: { by: ann, max: 1 }
  - send: { by: once, to: red, value: r0, partition: 0, flush: true }
  - send: { by: all, to: red, value: r1, partition: 1, flush: true }
  - send: { by: all, to: blue, value: r2, partition: 0, flush: true }
  - wait: 1500ms
  - slow: { link: [ 3, 1 ], delay: 200ms }
  - commit: { by: ann }
  - send: { by: all, to: blue, value: r3, partition: 0, flush: true }
  - wait: 2s
  - send: { by: all, to: blue, value: r4, partition: 0, flush: true }
  - wait: 1500ms
  - poll: { by: bob, max: 1 }
  - wait: 2s
  - commit: { by: bob, offset: 3, partition: 1 }
  - mark: after-1-slow
  - send-offsets: { by: atomic, of: bob }
  - commit-transaction: { by: atomic }
  - begin-transaction: { by: atomic }
  - send: { by: atomic, to: red, value: t0, partition: 0, flush: true }
  - wait: 1500ms
  - stop: 2
  - wait: 1500ms
  - send: { by: once, to: blue, value: r5, partition: 0, flush: true }
  - wait: 1500ms
  - poll: { by: reader }
  - poll: { by: bob, max: 2 }
  - crash: { by: bob }
  - wait: 9s
  - wait: 2s
  - mark: after-2-stop
  - crash-producer: { by: atomic }
  - begin-transaction: { by: atomic }
  - send: { by: atomic, to: red, value: t1, partition: 1, flush: true }
  - wait: 1500ms
  - cut: [ 1, 3 ]
  - send: { by: once, to: red, value: r6, partition: 0, flush: true }
  - wait: 9s
  - poll: { by: reader }
  - poll: { by: ann, max: 1 }
  - close: { by: ann }
  - wait: 2s
  - mark: after-3-cut
  - send: { by: atomic, to: blue, value: t2, partition: 0, flush: true }
  - send-offsets: { by: atomic, of: ann }
  - commit-transaction: { by: atomic }
  - begin-transaction: { by: atomic }
  - send: { by: atomic, to: blue, value: t3, partition: 0, flush: true }
  - wait: 1500ms
  - heal: all
  - wait: 4s
  - start: 2
  - wait: 4s
  - send: { by: once, to: blue, value: r7, partition: 0, flush: true }
  - wait: 1500ms
  - poll: { by: reader }
