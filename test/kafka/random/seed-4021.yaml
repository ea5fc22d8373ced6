# Written by: offset-zero verify --random 4021
format: 1
seed: 4021
brokers: 3
controllers:
  - 1
  - 2
  - 3
topics:
  red: { replicas: [ [ 2, 3, 1 ] ], min.insync.replicas: 1, unclean.leader.election.enable: false }
  blue: { replicas: [ [ 1, 2, 3 ] ], min.insync.replicas: 3, unclean.leader.election.enable: true }
  jobs: { replicas: [ [ 2, 1 ], [ 3, 2 ] ] }
  __consumer_offsets: { replicas: [ [ 2, 3, 1 ] ], min.insync.replicas: 1 }
config:
  broker.session.timeout.ms: 4000
  broker.heartbeat.interval.ms: 500
  replica.lag.time.max.ms: 4000
  replica.high.watermark.checkpoint.interval.ms: 500
producers:
  none: { acks: "0", request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  once: { retries: 0, request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  one: { acks: "1", request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  feeder: { request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  atomic: { transactional.id: atomic, transaction.timeout.ms: 900000, max.block.ms: 3000, request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
consumers:
  reader: { topic: red, group.id: reader, auto.offset.reset: earliest, enable.auto.commit: false, isolation.level: read_committed }
  ann: { topic: jobs, group.id: workers, auto.offset.reset: earliest, enable.auto.commit: false, auto.commit.interval.ms: 500, max.poll.interval.ms: 4000, max.poll.records: 1, default.api.timeout.ms: 10000, request.timeout.ms: 7000, session.timeout.ms: 6000, heartbeat.interval.ms: 500, partition.assignment.strategy: roundrobin, group.instance.id: pod-2, isolation.level: read_committed }
  bob: { topic: jobs, group.id: workers, auto.offset.reset: earliest, enable.auto.commit: false, auto.commit.interval.ms: 500, max.poll.interval.ms: 4000, max.poll.records: 1, default.api.timeout.ms: 10000, request.timeout.ms: 7000, session.timeout.ms: 6000, heartbeat.interval.ms: 500, partition.assignment.strategy: roundrobin, group.instance.id: pod-1, isolation.level: read_committed }
steps:
  - begin-transaction: { by: atomic }
  - send: { by: atomic, to: jobs, value: t5, partition: 1, flush: true }
  - wait: 1500ms
  - send: { by: feeder, to: jobs, value: "j0-{n}", count: 5, partition: 0, flush: true }
  - send: { by: feeder, to: jobs, value: "j1-{n}", count: 5, partition: 1, flush: true }
  - poll: { by: ann, max: 2 }
  - send: { by: none, to: red, value: r0, partition: 0, flush: true }
  - wait: 500ms
  - send: { by: one, to: blue, value: r1, partition: 0, flush: true }
  - wait: 1500ms
  - slow: { link: [ 1, 3 ], delay: 200ms }
  - send: { by: none, to: blue, value: r2, partition: 0, flush: true }
  - wait: 2500ms
  - send: { by: one, to: blue, value: r3, partition: 0, flush: true }
  - wait: 1500ms
  - poll: { by: bob, max: 1 }
  - wait: 2s
  - stall: { by: bob, for: 7s }
  - commit: { by: bob }
  - wait: 2s
  - mark: after-1-slow
  - send: { by: atomic, to: blue, value: t0, partition: 0, flush: true }
  - send-offsets: { by: atomic, of: bob }
  - abort-transaction: { by: atomic }
  - begin-transaction: { by: atomic }
  - send: { by: atomic, to: jobs, value: t1, partition: 1, flush: true }
  - wait: 1500ms
  - heal: all
  - wait: 4s
  - send: { by: none, to: blue, value: r4, partition: 0, flush: true }
  - wait: 2s
  - poll: { by: ann, max: 1 }
  - commit: { by: ann, offset: 99, partition: 0 }
  - mark: after-2-heal
  - send-offsets: { by: atomic, of: bob }
  - commit-transaction: { by: atomic }
  - begin-transaction: { by: atomic }
  - send: { by: atomic, to: blue, value: t2, partition: 0, flush: true }
  - wait: 1500ms
  - alter: { topic: blue, min.insync.replicas: 2 }
  - wait: 2s
  - poll: { by: reader }
  - poll: { by: ann, max: 1 }
  - commit: { by: ann }
  - mark: after-3-alter
  - send-offsets: { by: atomic, of: ann }
  - commit-transaction: { by: atomic }
  - begin-transaction: { by: atomic }
  - send: { by: atomic, to: red, value: t3, partition: 0, flush: true }
  - wait: 1500ms
  - cut: [ 1, 2 ]
  - send: { by: once, to: blue, value: r5, partition: 0, flush: true }
  - wait: 9s
  - send: { by: once, to: red, value: r6, partition: 0, flush: true }
  - wait: 1500ms
  - poll: { by: reader }
  - poll: { by: bob, max: 2 }
  - stall: { by: bob, for: 7s }
  - commit: { by: bob }
  - wait: 2s
  - mark: after-4-cut
  - send-offsets: { by: atomic, of: bob }
  - crash-producer: { by: atomic }
  - begin-transaction: { by: atomic }
  - send: { by: atomic, to: jobs, value: t4, partition: 0, flush: true }
  - wait: 1500ms
  - heal: all
  - wait: 4s
  - send: { by: once, to: blue, value: r7, partition: 0, flush: true }
  - wait: 1500ms
  - poll: { by: reader }
  - poll: { by: ann, max: 2 }
  - poll: { by: bob, max: 2 }
