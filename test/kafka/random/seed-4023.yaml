# Written by: offset-zero verify --random 4023
format: 1
seed: 4023
features:
  eligible.leader.replicas.version: 0
brokers: 2
topics:
  red: { replicas: [ [ 2, 1 ] ], min.insync.replicas: 2, unclean.leader.election.enable: false }
  jobs: { replicas: [ [ 2, 1 ], [ 1, 2 ] ] }
  __consumer_offsets: { replicas: [ [ 2, 1 ] ], min.insync.replicas: 2 }
config:
  broker.session.timeout.ms: 4000
  broker.heartbeat.interval.ms: 500
  replica.lag.time.max.ms: 4000
  replica.high.watermark.checkpoint.interval.ms: 500
producers:
  patient: {}
  one: { acks: "1", request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  none: { acks: "0", request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  feeder: { request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
consumers:
  reader: { topic: red, group.id: reader, auto.offset.reset: earliest, enable.auto.commit: false }
  ann: { topic: jobs, group.id: workers, auto.offset.reset: earliest, enable.auto.commit: false, auto.commit.interval.ms: 500, max.poll.interval.ms: 4000, max.poll.records: 3, default.api.timeout.ms: 10000, request.timeout.ms: 7000, session.timeout.ms: 6000, heartbeat.interval.ms: 500, partition.assignment.strategy: range }
  bob: { topic: jobs, group.id: workers, auto.offset.reset: earliest, enable.auto.commit: false, auto.commit.interval.ms: 500, max.poll.interval.ms: 4000, max.poll.records: 3, default.api.timeout.ms: 10000, request.timeout.ms: 7000, session.timeout.ms: 6000, heartbeat.interval.ms: 500, partition.assignment.strategy: range }
steps:
  - send: { by: feeder, to: jobs, value: "j{n}", count: 10, partition: 1, flush: true }
  - poll: { by: ann, max: 1 }
  - send: { by: none, to: red, value: r0, partition: 0, flush: true }
  - wait: 2s
  - drop-response: { to: patient }
  - send: { by: patient, to: red, value: r1, partition: 0 }
  - wait: 2s
  - send: { by: one, to: red, value: r2, partition: 0, flush: true }
  - wait: 1500ms
  - poll: { by: ann, max: 2 }
  - consume: { by: ann, every: 6s }
  - wait: 8500ms
  - pause: { by: ann }
  - wait: 2s
  - mark: after-1-drop-response
  - cut: [ 2, 1 ]
  - send: { by: one, to: red, value: r3, partition: 0, flush: true }
  - wait: 9s
  - send: { by: none, to: red, value: r4, partition: 0, flush: true }
  - wait: 2s
  - poll: { by: ann, max: 2 }
  - commit: { by: ann, offset: 3, partition: 0 }
  - mark: after-2-cut
  - heal: all
  - wait: 4s
  - send: { by: one, to: red, value: r5, partition: 0, flush: true }
  - wait: 1500ms
  - poll: { by: reader }
  - poll: { by: ann, max: 1 }
