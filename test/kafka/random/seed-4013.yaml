# Written by: offset-zero verify --random 4013
format: 1
seed: 4013
features:
  eligible.leader.replicas.version: 0
brokers: 3
topics:
  red: { replicas: [ [ 3, 1, 2 ] ], min.insync.replicas: 2, unclean.leader.election.enable: false }
  blue: { replicas: [ [ 3, 2, 1 ] ], min.insync.replicas: 3, unclean.leader.election.enable: false }
  jobs: { replicas: [ [ 1, 2 ], [ 1, 2 ] ] }
  __consumer_offsets: { replicas: [ [ 3, 1 ] ], min.insync.replicas: 1 }
config:
  broker.session.timeout.ms: 4000
  broker.heartbeat.interval.ms: 500
  replica.lag.time.max.ms: 4000
  replica.high.watermark.checkpoint.interval.ms: 500
producers:
  one: { acks: "1", request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  none: { acks: "0", request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  all: { request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  feeder: { request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
consumers:
  reader: { topic: red, group.id: reader, auto.offset.reset: earliest, enable.auto.commit: false }
  ann: { topic: jobs, group.id: workers, auto.offset.reset: earliest, enable.auto.commit: false, auto.commit.interval.ms: 500, max.poll.interval.ms: 4000, max.poll.records: 1, default.api.timeout.ms: 10000, request.timeout.ms: 7000, session.timeout.ms: 6000, heartbeat.interval.ms: 500, partition.assignment.strategy: cooperative-sticky, group.instance.id: pod-2 }
  bob: { topic: jobs, group.id: workers, auto.offset.reset: earliest, enable.auto.commit: false, auto.commit.interval.ms: 500, max.poll.interval.ms: 4000, max.poll.records: 1, default.api.timeout.ms: 10000, request.timeout.ms: 7000, session.timeout.ms: 6000, heartbeat.interval.ms: 500, partition.assignment.strategy: cooperative-sticky, group.instance.id: pod-1 }
steps:
  - send: { by: feeder, to: jobs, value: "j0-{n}", count: 5, partition: 0, flush: true }
  - send: { by: feeder, to: jobs, value: "j1-{n}", count: 5, partition: 1, flush: true }
  - poll: { by: ann, max: 2 }
  - send: { by: all, to: red, value: r0, partition: 0, flush: true }
  - send: { by: one, to: blue, value: r1, partition: 0, flush: true }
  - wait: 1500ms
  - slow: { link: [ 3, 1 ], delay: 200ms }
  - send: { by: all, to: red, value: r2, partition: 0, flush: true }
  - wait: 2s
  - poll: { by: reader }
  - poll: { by: bob, max: 1 }
  - wait: 2s
  - commit: { by: bob }
  - mark: after-1-slow
  - cut: [ 3, 2 ]
  - commit: { by: bob }
  - send: { by: none, to: blue, value: r3, partition: 0, flush: true }
  - wait: 9500ms
  - send: { by: all, to: red, value: r4, partition: 0, flush: true }
  - wait: 1500ms
  - poll: { by: bob, max: 1 }
  - crash: { by: bob }
  - wait: 9s
  - wait: 2s
  - mark: after-2-cut
  - drop-response: { to: all }
  - send: { by: all, to: red, value: r5, partition: 0, flush: true }
  - wait: 1500ms
  - send: { by: one, to: blue, value: r6, partition: 0, flush: true }
  - wait: 1500ms
  - poll: { by: bob, max: 1 }
  - wait: 2s
  - commit: { by: bob, offset: 0, partition: 0 }
  - mark: after-3-drop-response
  - heal: all
  - wait: 4s
  - send: { by: none, to: blue, value: r7, partition: 0, flush: true }
  - wait: 2s
  - poll: { by: reader }
  - poll: { by: ann, max: 2 }
  - poll: { by: bob, max: 2 }
