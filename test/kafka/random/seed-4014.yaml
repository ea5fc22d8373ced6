# Written by: offset-zero verify --random 4014
format: 1
seed: 4014
features:
  eligible.leader.replicas.version: 0
brokers: 2
topics:
  red: { replicas: [ [ 1, 2 ] ], min.insync.replicas: 2, unclean.leader.election.enable: false }
  jobs: { replicas: [ [ 2, 1 ], [ 2, 1 ] ] }
config:
  broker.session.timeout.ms: 4000
  broker.heartbeat.interval.ms: 500
  replica.lag.time.max.ms: 4000
  replica.high.watermark.checkpoint.interval.ms: 500
producers:
  all: { request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  none: { acks: "0", request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  one: { acks: "1", request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  feeder: { request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
consumers:
  reader: { topic: red, group.id: reader, auto.offset.reset: earliest, enable.auto.commit: false }
  ann: { topic: jobs, group.id: workers, auto.offset.reset: earliest, enable.auto.commit: false, auto.commit.interval.ms: 500, max.poll.interval.ms: 4000, max.poll.records: 3, default.api.timeout.ms: 10000, request.timeout.ms: 7000, session.timeout.ms: 6000, heartbeat.interval.ms: 500, partition.assignment.strategy: range }
  bob: { topic: jobs, group.id: workers, auto.offset.reset: earliest, enable.auto.commit: false, auto.commit.interval.ms: 500, max.poll.interval.ms: 4000, max.poll.records: 3, default.api.timeout.ms: 10000, request.timeout.ms: 7000, session.timeout.ms: 6000, heartbeat.interval.ms: 500, partition.assignment.strategy: range }
steps:
  - send: { by: feeder, to: jobs, value: "j0-{n}", count: 5, partition: 0, flush: true }
  - send: { by: feeder, to: jobs, value: "j1-{n}", count: 5, partition: 1, flush: true }
  - poll: { by: ann, max: 1 }
  - send: { by: none, to: red, value: r0, partition: 0, flush: true }
  - wait: 2s
  - isolate: 1
  - wait: 7s
  - send: { by: all, to: red, value: r1, partition: 0, flush: true }
  - wait: 1500ms
  - poll: { by: bob, max: 1 }
  - wait: 2s
  - stall: { by: bob, for: 7s }
  - commit: { by: bob }
  - wait: 2s
  - mark: after-1-isolate
  - kill: 2
  - wait: 7s
  - send: { by: all, to: red, value: r2, partition: 0, flush: true }
  - wait: 1500ms
  - poll: { by: bob, max: 2 }
  - close: { by: bob }
  - wait: 0ms
  - wait: 2s
  - mark: after-2-kill
  - heal: all
  - wait: 4s
  - start: 2
  - wait: 4s
  - send: { by: none, to: red, value: r3, partition: 0, flush: true }
  - wait: 2s
  - poll: { by: reader }
  - poll: { by: ann, max: 1 }
