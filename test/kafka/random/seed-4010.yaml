# Written by: offset-zero verify --random 4010
format: 1
seed: 4010
features:
  eligible.leader.replicas.version: 0
brokers: 2
topics:
  red: { replicas: [ [ 2, 1 ] ], min.insync.replicas: 1, unclean.leader.election.enable: true }
  jobs: { replicas: [ [ 1, 2 ], [ 2, 1 ] ] }
  __consumer_offsets: { replicas: [ [ 2, 1 ] ], min.insync.replicas: 2 }
  __transaction_state: { replicas: [ [ 1, 2 ] ] }
config:
  broker.session.timeout.ms: 4000
  broker.heartbeat.interval.ms: 500
  replica.lag.time.max.ms: 4000
  replica.high.watermark.checkpoint.interval.ms: 500
producers:
  once: { retries: 0, request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  one: { acks: "1", request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  all: { request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  feeder: { request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  atomic: { transactional.id: atomic, transaction.timeout.ms: 900000, max.block.ms: 3000, request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
consumers:
  reader: { topic: red, group.id: reader, auto.offset.reset: earliest, enable.auto.commit: false, isolation.level: read_committed }
  ann: { topic: jobs, group.id: workers, auto.offset.reset: earliest, enable.auto.commit: true, auto.commit.interval.ms: 500, max.poll.interval.ms: 4000, max.poll.records: 1, default.api.timeout.ms: 10000, request.timeout.ms: 7000, session.timeout.ms: 6000, heartbeat.interval.ms: 500, partition.assignment.strategy: cooperative-sticky, isolation.level: read_committed }
  bob: { topic: jobs, group.id: workers, auto.offset.reset: earliest, enable.auto.commit: true, auto.commit.interval.ms: 500, max.poll.interval.ms: 4000, max.poll.records: 1, default.api.timeout.ms: 10000, request.timeout.ms: 7000, session.timeout.ms: 6000, heartbeat.interval.ms: 500, partition.assignment.strategy: cooperative-sticky, isolation.level: read_committed }
steps:
  - begin-transaction: { by: atomic }
  - send: { by: atomic, to: jobs, value: t3, partition: 1, flush: true }
  - wait: 1500ms
  - send: { by: feeder, to: jobs, value: "j0-{n}", count: 5, partition: 0, flush: true }
  - send: { by: feeder, to: jobs, value: "j1-{n}", count: 5, partition: 1, flush: true }
  - poll: { by: ann, max: 2 }
  - send: { by: all, to: red, value: r0, partition: 0, flush: true }
  - wait: 1500ms
  - power-off: 2
  - wait: 7s
  - send: { by: all, to: red, value: r1, partition: 0, flush: true }
  - wait: 1500ms
  - poll: { by: ann, max: 1 }
  - stall: { by: ann, for: 7s }
  - commit: { by: ann }
  - wait: 2s
  - reassign: { topic: __transaction_state, partition: 0, replicas: [ 2 ] }
  - wait: 2s
  - mark: after-1-power-off
  - reassign: { topic: __transaction_state, partition: 0, replicas: null }
  - wait: 2s
  - send: { by: atomic, to: jobs, value: t0, partition: 0, flush: true }
  - send-offsets: { by: atomic, of: bob }
  - crash-producer: { by: atomic }
  - begin-transaction: { by: atomic }
  - send: { by: atomic, to: jobs, value: t1, partition: 0, flush: true }
  - wait: 1500ms
  - start: 2
  - wait: 4s
  - send: { by: all, to: red, value: r2, partition: 0, flush: true }
  - wait: 1500ms
  - poll: { by: ann, max: 1 }
  - commit: { by: ann, offset: 99, partition: 0 }
  - reassign: { topic: __transaction_state, partition: 0, replicas: [ 1 ] }
  - wait: 2s
  - mark: after-2-start
  - abort-transaction: { by: atomic }
  - begin-transaction: { by: atomic }
  - send: { by: atomic, to: red, value: t2, partition: 0, flush: true }
  - wait: 1500ms
  - send: { by: one, to: red, value: r3, partition: 0, flush: true }
  - wait: 1500ms
  - poll: { by: reader }
  - poll: { by: ann, max: 1 }
