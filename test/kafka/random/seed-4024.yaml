# Written by: offset-zero verify --random 4024
format: 1
seed: 4024
features:
  eligible.leader.replicas.version: 0
brokers: 3
controllers:
  - 1
  - 2
  - 3
topics:
  red: { replicas: [ [ 3, 2, 1 ], [ 2, 3, 1 ] ], min.insync.replicas: 3, unclean.leader.election.enable: false }
  jobs: { replicas: [ [ 3, 1 ], [ 3, 1 ] ] }
config:
  broker.session.timeout.ms: 4000
  broker.heartbeat.interval.ms: 500
  replica.lag.time.max.ms: 4000
  replica.high.watermark.checkpoint.interval.ms: 500
producers:
  once: { retries: 0, request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  one: { acks: "1", request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  none: { acks: "0", request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  feeder: { request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
consumers:
  reader: { topic: red, group.id: reader, auto.offset.reset: earliest, enable.auto.commit: false }
  ann: { topic: jobs, group.id: workers, auto.offset.reset: earliest, enable.auto.commit: false, auto.commit.interval.ms: 500, max.poll.interval.ms: 4000, max.poll.records: 1, default.api.timeout.ms: 10000, request.timeout.ms: 7000, group.protocol: consumer }
  bob: { topic: jobs, group.id: workers, auto.offset.reset: earliest, enable.auto.commit: false, auto.commit.interval.ms: 500, max.poll.interval.ms: 4000, max.poll.records: 1, default.api.timeout.ms: 10000, request.timeout.ms: 7000, group.protocol: consumer }
steps:
  - send: { by: feeder, to: jobs, value: "j0-{n}", count: 5, partition: 0, flush: true }
  - send: { by: feeder, to: jobs, value: "j1-{n}", count: 5, partition: 1, flush: true }
  - poll: { by: ann, max: 2 }
  - send: { by: once, to: red, value: r0, partition: 0, flush: true }
  - send: { by: none, to: red, value: r1, partition: 1, flush: true }
  - wait: 2s
  - kill: 2
  - wait: 5s
  - commit: { by: ann }
  - wait: 7s
  - send: { by: one, to: red, value: r2, partition: 1, flush: true }
  - wait: 1500ms
  - poll: { by: bob, max: 1 }
  - wait: 9s
  - stall: { by: bob, for: 7s }
  - commit: { by: bob }
  - wait: 9s
  - mark: after-1-kill
  - wipe: 1
  - wait: 5s
  - commit: { by: ann }
  - wait: 500ms
  - send: { by: none, to: red, value: r3, partition: 0, flush: true }
  - wait: 7500ms
  - send: { by: none, to: red, value: r4, partition: 0, flush: true }
  - wait: 2s
  - poll: { by: bob, max: 1 }
  - commit: { by: bob }
  - mark: after-2-wipe
  - start: 1
  - wait: 4s
  - start: 2
  - wait: 4s
  - send: { by: none, to: red, value: r5, partition: 0, flush: true }
  - wait: 2s
  - poll: { by: reader }
  - poll: { by: ann, max: 1 }
  - poll: { by: bob, max: 1 }
