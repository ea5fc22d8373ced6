# Written by: offset-zero verify --random 4012
format: 1
seed: 4012
features:
  eligible.leader.replicas.version: 0
brokers: 3
topics:
  red: { replicas: [ [ 2, 3, 1 ] ], min.insync.replicas: 2, unclean.leader.election.enable: false }
  blue: { replicas: [ [ 3, 1, 2 ], [ 3, 2, 1 ] ], min.insync.replicas: 2, unclean.leader.election.enable: true }
  jobs: { replicas: [ [ 3, 1, 2 ], [ 3, 1, 2 ] ] }
config:
  broker.session.timeout.ms: 4000
  broker.heartbeat.interval.ms: 500
  replica.lag.time.max.ms: 4000
  replica.high.watermark.checkpoint.interval.ms: 500
producers:
  one: { acks: "1", request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  all: { request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  none: { acks: "0", request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  feeder: { request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
consumers:
  reader: { topic: red, group.id: reader, auto.offset.reset: earliest, enable.auto.commit: false }
  ann: { topic: jobs, group.id: workers, auto.offset.reset: earliest, enable.auto.commit: false, auto.commit.interval.ms: 500, max.poll.interval.ms: 4000, max.poll.records: 1, default.api.timeout.ms: 10000, request.timeout.ms: 7000, group.protocol: consumer }
  bob: { topic: jobs, group.id: workers, auto.offset.reset: earliest, enable.auto.commit: false, auto.commit.interval.ms: 500, max.poll.interval.ms: 4000, max.poll.records: 1, default.api.timeout.ms: 10000, request.timeout.ms: 7000, group.protocol: consumer }
steps:
  - send: { by: feeder, to: jobs, value: "j0-{n}", count: 5, partition: 0, flush: true }
  - send: { by: feeder, to: jobs, value: "j1-{n}", count: 5, partition: 1, flush: true }
  - poll: { by: ann, max: 1 }
  - send: { by: one, to: red, value: r0, partition: 0, flush: true }
  - send: { by: none, to: blue, value: r1, partition: 0, flush: true }
  - wait: 500ms
  - send: { by: all, to: blue, value: r2, partition: 1, flush: true }
  - wait: 1500ms
  - cut: [ 2, 1 ]
  - commit: { by: ann }
  - send: { by: all, to: red, value: r3, partition: 0, flush: true }
  - wait: 9s
  - send: { by: none, to: blue, value: r4, partition: 0, flush: true }
  - wait: 2s
  - poll: { by: bob, max: 1 }
  - wait: 9s
  - close: { by: bob }
  - wait: 0ms
  - wait: 9s
  - reassign: { topic: blue, partition: 0, replicas: [ 2, 3 ] }
  - wait: 2s
  - mark: after-1-cut
  - slow: { link: [ 3, 1 ], delay: 200ms }
  - send: { by: none, to: blue, value: r5, partition: 0, flush: true }
  - wait: 2500ms
  - send: { by: none, to: red, value: r6, partition: 0, flush: true }
  - wait: 2s
  - poll: { by: ann, max: 1 }
  - crash: { by: ann }
  - wait: 9s
  - wait: 9s
  - reassign: { topic: blue, partition: 0, replicas: [ 2 ] }
  - wait: 2s
  - mark: after-2-slow
  - heal: all
  - wait: 4s
  - send: { by: none, to: blue, value: r7, partition: 1, flush: true }
  - wait: 2s
  - poll: { by: reader }
