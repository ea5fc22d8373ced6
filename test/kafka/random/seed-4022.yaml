# Written by: offset-zero verify --random 4022
format: 1
seed: 4022
features:
  eligible.leader.replicas.version: 0
brokers: 3
controllers:
  - 1
  - 2
  - 3
topics:
  red: { replicas: [ [ 2, 1, 3 ] ], min.insync.replicas: 2, unclean.leader.election.enable: true }
  jobs: { replicas: [ [ 1, 3, 2 ], [ 2, 3, 1 ] ] }
  __consumer_offsets: { replicas: [ [ 2, 1 ] ], min.insync.replicas: 1 }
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
  ann: { topic: jobs, group.id: workers, auto.offset.reset: earliest, enable.auto.commit: false, auto.commit.interval.ms: 500, max.poll.interval.ms: 4000, max.poll.records: 1, default.api.timeout.ms: 10000, request.timeout.ms: 7000, session.timeout.ms: 6000, heartbeat.interval.ms: 500, partition.assignment.strategy: roundrobin }
  bob: { topic: jobs, group.id: workers, auto.offset.reset: earliest, enable.auto.commit: false, auto.commit.interval.ms: 500, max.poll.interval.ms: 4000, max.poll.records: 1, default.api.timeout.ms: 10000, request.timeout.ms: 7000, session.timeout.ms: 6000, heartbeat.interval.ms: 500, partition.assignment.strategy: roundrobin }
steps:
  - send: { by: feeder, to: jobs, value: "j{n}", count: 10, partition: 1, flush: true }
  - poll: { by: ann, max: 1 }
  - send: { by: one, to: red, value: r0, partition: 0, flush: true }
  - wait: 1500ms
  - isolate: 1
  - wait: 5s
  - commit: { by: ann }
  - wait: 7s
  - send: { by: once, to: red, value: r1, partition: 0, flush: true }
  - wait: 1500ms
  - poll: { by: bob, max: 1 }
  - wait: 2s
  - close: { by: bob }
  - wait: 2s
  - reassign: { topic: jobs, partition: 1, replicas: [ 1, 2 ] }
  - wait: 2s
  - mark: after-1-isolate
  - alter: { topic: red, min.insync.replicas: 3 }
  - wait: 2s
  - send: { by: one, to: red, value: r2, partition: 0, flush: true }
  - wait: 1500ms
  - poll: { by: bob, max: 2 }
  - wait: 2s
  - crash: { by: bob }
  - wait: 9s
  - wait: 2s
  - reassign: { topic: jobs, partition: 1, replicas: [ 2, 1, 3 ] }
  - wait: 2s
  - mark: after-2-alter
  - reassign: { topic: jobs, partition: 1, replicas: null }
  - wait: 2s
  - alter: { topic: red, min.insync.replicas: 2 }
  - wait: 2s
  - send: { by: once, to: red, value: r3, partition: 0, flush: true }
  - wait: 1500ms
  - poll: { by: bob, max: 1 }
  - wait: 2s
  - stall: { by: bob, for: 7s }
  - commit: { by: bob }
  - wait: 2s
  - reassign: { topic: jobs, partition: 1, replicas: [ 3, 1 ] }
  - wait: 2s
  - mark: after-3-alter
  - heal: all
  - wait: 4s
  - send: { by: patient, to: red, value: r4, partition: 0 }
  - wait: 2s
  - poll: { by: reader }
  - poll: { by: ann, max: 2 }
  - poll: { by: bob, max: 2 }
