# Written by: offset-zero verify --random 4008
format: 1
seed: 4008
brokers: 3
controllers:
  - 1
  - 2
  - 3
topics:
  red: { replicas: [ [ 2, 3, 1 ] ], min.insync.replicas: 3, unclean.leader.election.enable: true }
  blue: { replicas: [ [ 2, 1 ] ], min.insync.replicas: 2, unclean.leader.election.enable: false }
  jobs: { replicas: [ [ 2, 3, 1 ], [ 1, 2, 3 ] ] }
  __consumer_offsets: { replicas: [ [ 1, 3, 2 ] ], min.insync.replicas: 2 }
  __transaction_state: { replicas: [ [ 1, 2, 3 ] ] }
config:
  broker.session.timeout.ms: 4000
  broker.heartbeat.interval.ms: 500
  replica.lag.time.max.ms: 4000
  replica.high.watermark.checkpoint.interval.ms: 500
producers:
  one: { acks: "1", request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  all: { request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  once: { retries: 0, request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  feeder: { request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  atomic: { transactional.id: atomic, transaction.timeout.ms: 900000, max.block.ms: 3000, request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
consumers:
  reader: { topic: red, group.id: reader, auto.offset.reset: earliest, enable.auto.commit: false, isolation.level: read_committed }
  ann: { topic: jobs, group.id: workers, auto.offset.reset: earliest, enable.auto.commit: false, auto.commit.interval.ms: 500, max.poll.interval.ms: 4000, max.poll.records: 3, default.api.timeout.ms: 10000, request.timeout.ms: 7000, session.timeout.ms: 6000, heartbeat.interval.ms: 500, partition.assignment.strategy: roundrobin, isolation.level: read_committed }
  bob: { topic: jobs, group.id: workers, auto.offset.reset: earliest, enable.auto.commit: false, auto.commit.interval.ms: 500, max.poll.interval.ms: 4000, max.poll.records: 3, default.api.timeout.ms: 10000, request.timeout.ms: 7000, session.timeout.ms: 6000, heartbeat.interval.ms: 500, partition.assignment.strategy: roundrobin, isolation.level: read_committed }
steps:
  - begin-transaction: { by: atomic }
  - send: { by: atomic, to: jobs, value: t5, partition: 0, flush: true }
  - wait: 1500ms
  - send: { by: feeder, to: jobs, value: "j0-{n}", count: 5, partition: 0, flush: true }
  - send: { by: feeder, to: jobs, value: "j1-{n}", count: 5, partition: 1, flush: true }
  - poll: { by: ann, max: 2 }
  - send: { by: all, to: red, value: r0, partition: 0, flush: true }
  - send: { by: once, to: blue, value: r1, partition: 0, flush: true }
  - wait: 1500ms
  - kill: 1
  - wait: 5s
  - wait: 7s
  - poll: { by: ann, max: 2 }
  - commit: { by: ann }
  - mark: after-1-kill
  - send: { by: atomic, to: red, value: t0, partition: 0, flush: true }
  - send-offsets: { by: atomic, of: ann }
  - abort-transaction: { by: atomic }
  - begin-transaction: { by: atomic }
  - send: { by: atomic, to: blue, value: t1, partition: 0, flush: true }
  - wait: 1500ms
  - start: 1
  - wait: 4s
  - send: { by: once, to: red, value: r2, partition: 0, flush: true }
  - wait: 1500ms
  - poll: { by: ann, max: 1 }
  - commit: { by: ann }
  - mark: after-2-start
  - send: { by: atomic, to: blue, value: t2, partition: 0, flush: true }
  - send-offsets: { by: atomic, of: bob }
  - commit-transaction: { by: atomic }
  - begin-transaction: { by: atomic }
  - send: { by: atomic, to: jobs, value: t3, partition: 1, flush: true }
  - wait: 1500ms
  - drop-response: { to: all }
  - send: { by: all, to: blue, value: r3, partition: 0, flush: true }
  - wait: 1500ms
  - send: { by: one, to: blue, value: r4, partition: 0, flush: true }
  - wait: 1500ms
  - poll: { by: reader }
  - poll: { by: bob, max: 1 }
  - wait: 2s
  - close: { by: bob }
  - wait: 0ms
  - wait: 2s
  - mark: after-3-drop-response
  - send-offsets: { by: atomic, of: bob }
  - abort-transaction: { by: atomic }
  - begin-transaction: { by: atomic }
  - send: { by: atomic, to: red, value: t4, partition: 0, flush: true }
  - wait: 1500ms
  - send: { by: all, to: red, value: r5, partition: 0, flush: true }
  - wait: 1500ms
  - poll: { by: reader }
  - poll: { by: ann, max: 1 }
