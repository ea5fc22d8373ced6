# Written by: offset-zero verify --random 4015
format: 1
seed: 4015
features:
  eligible.leader.replicas.version: 0
brokers: 3
controllers:
  - 1
  - 2
  - 3
topics:
  red: { replicas: [ [ 3, 2, 1 ], [ 3, 2, 1 ] ], min.insync.replicas: 1, unclean.leader.election.enable: true }
  blue: { replicas: [ [ 1, 2, 3 ], [ 3, 1, 2 ] ], min.insync.replicas: 3, unclean.leader.election.enable: false }
  jobs: { replicas: [ [ 2, 3, 1 ], [ 2, 1, 3 ] ] }
  __consumer_offsets: { replicas: [ [ 3, 1, 2 ] ], min.insync.replicas: 2 }
config:
  broker.session.timeout.ms: 4000
  broker.heartbeat.interval.ms: 500
  replica.lag.time.max.ms: 4000
  replica.high.watermark.checkpoint.interval.ms: 500
producers:
  patient: {}
  one: { acks: "1", request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  once: { retries: 0, request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  feeder: { request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
consumers:
  reader: { topic: red, group.id: reader, auto.offset.reset: earliest, enable.auto.commit: false }
  ann: { topic: jobs, group.id: workers, auto.offset.reset: earliest, enable.auto.commit: false, auto.commit.interval.ms: 500, max.poll.interval.ms: 4000, max.poll.records: 1, default.api.timeout.ms: 10000, request.timeout.ms: 7000, session.timeout.ms: 6000, heartbeat.interval.ms: 500, partition.assignment.strategy: cooperative-sticky }
  bob: { topic: jobs, group.id: workers, auto.offset.reset: earliest, enable.auto.commit: false, auto.commit.interval.ms: 500, max.poll.interval.ms: 4000, max.poll.records: 1, default.api.timeout.ms: 10000, request.timeout.ms: 7000, session.timeout.ms: 6000, heartbeat.interval.ms: 500, partition.assignment.strategy: cooperative-sticky }
steps:
  - send: { by: feeder, to: jobs, value: "j0-{n}", count: 5, partition: 0, flush: true }
  - send: { by: feeder, to: jobs, value: "j1-{n}", count: 5, partition: 1, flush: true }
  - poll: { by: ann, max: 1 }
  - send: { by: patient, to: red, value: r0, partition: 0 }
  - wait: 500ms
  - send: { by: once, to: red, value: r1, partition: 1, flush: true }
  - send: { by: patient, to: blue, value: r2, partition: 0 }
  - wait: 500ms
  - send: { by: one, to: blue, value: r3, partition: 1, flush: true }
  - wait: 1500ms
  - drop-response: { to: once }
  - send: { by: once, to: blue, value: r4, partition: 0, flush: true }
  - wait: 1500ms
  - send: { by: one, to: red, value: r5, partition: 1, flush: true }
  - wait: 1500ms
  - poll: { by: reader }
  - poll: { by: bob, max: 1 }
  - wait: 2s
  - commit: { by: bob }
  - mark: after-1-drop-response
  - slow: { link: [ 3, 2 ], delay: 200ms }
  - send: { by: one, to: red, value: r6, partition: 1, flush: true }
  - wait: 2s
  - send: { by: once, to: red, value: r7, partition: 0, flush: true }
  - wait: 1500ms
  - poll: { by: bob, max: 1 }
  - commit: { by: bob }
  - mark: after-2-slow
  - wipe: 2
  - wait: 5s
  - commit: { by: ann }
  - wait: 7s
  - send: { by: once, to: blue, value: r8, partition: 0, flush: true }
  - wait: 1500ms
  - poll: { by: reader }
  - poll: { by: bob, max: 1 }
  - commit: { by: bob, offset: 3, partition: 1 }
  - mark: after-3-wipe
  - heal: all
  - wait: 4s
  - start: 2
  - wait: 4s
  - send: { by: patient, to: blue, value: r9, partition: 1 }
  - wait: 2s
  - poll: { by: reader }
  - poll: { by: ann, max: 1 }
  - poll: { by: bob, max: 1 }
