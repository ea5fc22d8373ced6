# Written by: offset-zero verify --random 4003
format: 1
seed: 4003
brokers: 3
topics:
  red: { replicas: [ [ 2, 1, 3 ], [ 2, 1, 3 ] ], min.insync.replicas: 1, unclean.leader.election.enable: false }
  jobs: { replicas: [ [ 1, 2 ], [ 1, 2 ] ] }
  __consumer_offsets: { replicas: [ [ 2, 1, 3 ] ], min.insync.replicas: 2 }
config:
  broker.session.timeout.ms: 4000
  broker.heartbeat.interval.ms: 500
  replica.lag.time.max.ms: 4000
  replica.high.watermark.checkpoint.interval.ms: 500
producers:
  one: { acks: "1", request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  once: { retries: 0, request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  patient: {}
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
  - send: { by: patient, to: red, value: r1, partition: 1 }
  - wait: 2s
  - wipe: 3
  - commit: { by: ann }
  - wait: 7s
  - poll: { by: bob, max: 1 }
  - wait: 2s
  - stall: { by: bob, for: 7s }
  - commit: { by: bob }
  - wait: 2s
  - reassign: { topic: red, partition: 1, replicas: [ 2 ] }
  - wait: 2s
  - mark: after-1-wipe
  - elect: { topic: red, partition: 1, type: preferred }
  - wait: 2s
  - poll: { by: ann, max: 1 }
  - crash: { by: ann }
  - wait: 9s
  - wait: 2s
  - reassign: { topic: red, partition: 1, replicas: [ 3, 2 ] }
  - wait: 2s
  - mark: after-2-elect
  - start: 3
  - wait: 4s
  - send: { by: one, to: red, value: r2, partition: 1, flush: true }
  - wait: 1500ms
  - poll: { by: ann, max: 1 }
  - wait: 2s
  - commit: { by: ann }
  - reassign: { topic: red, partition: 1, replicas: [ 2, 1 ] }
  - wait: 2s
  - mark: after-3-start
  - send: { by: once, to: red, value: r3, partition: 1, flush: true }
  - wait: 1500ms
  - poll: { by: reader }
  - poll: { by: bob, max: 1 }
  - poll: { by: ann, max: 1 }
