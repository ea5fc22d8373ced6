# Written by: offset-zero verify --random 4017
format: 1
seed: 4017
features:
  eligible.leader.replicas.version: 0
brokers: 3
topics:
  red: { replicas: [ [ 2, 3 ], [ 1, 2 ] ], min.insync.replicas: 2, unclean.leader.election.enable: true }
  jobs: { replicas: [ [ 2, 1 ], [ 2, 1 ] ] }
  __consumer_offsets: { replicas: [ [ 2, 1, 3 ] ], min.insync.replicas: 2 }
config:
  broker.session.timeout.ms: 4000
  broker.heartbeat.interval.ms: 500
  replica.lag.time.max.ms: 4000
  replica.high.watermark.checkpoint.interval.ms: 500
producers:
  none: { acks: "0", request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  once: { retries: 0, request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  all: { request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  feeder: { request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
consumers:
  reader: { topic: red, group.id: reader, auto.offset.reset: earliest, enable.auto.commit: false }
  ann: { topic: jobs, group.id: workers, auto.offset.reset: earliest, enable.auto.commit: false, auto.commit.interval.ms: 500, max.poll.interval.ms: 4000, max.poll.records: 1, default.api.timeout.ms: 10000, request.timeout.ms: 7000, session.timeout.ms: 6000, heartbeat.interval.ms: 500, partition.assignment.strategy: cooperative-sticky }
  bob: { topic: jobs, group.id: workers, auto.offset.reset: earliest, enable.auto.commit: false, auto.commit.interval.ms: 500, max.poll.interval.ms: 4000, max.poll.records: 1, default.api.timeout.ms: 10000, request.timeout.ms: 7000, session.timeout.ms: 6000, heartbeat.interval.ms: 500, partition.assignment.strategy: cooperative-sticky }
steps:
  - send: { by: feeder, to: jobs, value: "j{n}", count: 10, partition: 1, flush: true }
  - poll: { by: ann, max: 2 }
  - send: { by: none, to: red, value: r0, partition: 0, flush: true }
  - wait: 500ms
  - send: { by: none, to: red, value: r1, partition: 1, flush: true }
  - wait: 2s
  - stop: 2
  - commit: { by: ann }
  - wait: 1500ms
  - send: { by: none, to: red, value: r2, partition: 0, flush: true }
  - wait: 2s
  - poll: { by: bob, max: 2 }
  - wait: 2s
  - stall: { by: bob, for: 7s }
  - commit: { by: bob }
  - wait: 2s
  - mark: after-1-stop
  - power-off: 3
  - wait: 500ms
  - send: { by: all, to: red, value: r3, partition: 0, flush: true }
  - wait: 7s
  - send: { by: once, to: red, value: r4, partition: 1, flush: true }
  - wait: 1500ms
  - poll: { by: bob, max: 2 }
  - commit: { by: bob }
  - mark: after-2-power-off
  - start: 3
  - wait: 4s
  - start: 2
  - wait: 4s
  - send: { by: once, to: red, value: r5, partition: 0, flush: true }
  - wait: 1500ms
  - poll: { by: reader }
  - poll: { by: ann, max: 1 }
  - poll: { by: bob, max: 2 }
