# Written by: offset-zero verify --random 4026
format: 1
seed: 4026
brokers: 3
topics:
  red: { replicas: [ [ 2, 1, 3 ] ], min.insync.replicas: 3, unclean.leader.election.enable: false }
  blue: { replicas: [ [ 2, 1, 3 ] ], min.insync.replicas: 3, unclean.leader.election.enable: false }
  jobs: { replicas: [ [ 3, 2, 1 ], [ 1, 3, 2 ] ] }
  __consumer_offsets: { replicas: [ [ 2, 1, 3 ] ], min.insync.replicas: 2 }
config:
  broker.session.timeout.ms: 4000
  broker.heartbeat.interval.ms: 500
  replica.lag.time.max.ms: 4000
  replica.high.watermark.checkpoint.interval.ms: 500
producers:
  one: { acks: "1", request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  once: { retries: 0, request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  none: { acks: "0", request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  feeder: { request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
consumers:
  reader: { topic: red, group.id: reader, auto.offset.reset: earliest, enable.auto.commit: false }
  ann: { topic: jobs, group.id: workers, auto.offset.reset: earliest, enable.auto.commit: true, auto.commit.interval.ms: 500, max.poll.interval.ms: 4000, max.poll.records: 3, default.api.timeout.ms: 10000, request.timeout.ms: 7000, session.timeout.ms: 6000, heartbeat.interval.ms: 500, partition.assignment.strategy: range }
  bob: { topic: jobs, group.id: workers, auto.offset.reset: earliest, enable.auto.commit: true, auto.commit.interval.ms: 500, max.poll.interval.ms: 4000, max.poll.records: 3, default.api.timeout.ms: 10000, request.timeout.ms: 7000, session.timeout.ms: 6000, heartbeat.interval.ms: 500, partition.assignment.strategy: range }
steps:
  - send: { by: feeder, to: jobs, value: "j{n}", count: 10, partition: 1, flush: true }
  - poll: { by: ann, max: 1 }
  - send: { by: once, to: red, value: r0, partition: 0, flush: true }
  - send: { by: one, to: blue, value: r1, partition: 0, flush: true }
  - wait: 1500ms
  - power-off: 2
  - wait: 7s
  - poll: { by: bob, max: 2 }
  - wait: 2s
  - commit: { by: bob, offset: 3, partition: 0 }
  - reassign: { topic: jobs, partition: 1, replicas: [ 2, 3, 1 ] }
  - wait: 2s
  - mark: after-1-power-off
  - reassign: { topic: jobs, partition: 1, replicas: null }
  - wait: 2s
  - start: 2
  - wait: 4s
  - send: { by: once, to: blue, value: r2, partition: 0, flush: true }
  - wait: 1500ms
  - poll: { by: bob, max: 2 }
  - stall: { by: bob, for: 7s }
  - commit: { by: bob }
  - wait: 2s
  - reassign: { topic: jobs, partition: 1, replicas: [ 3, 1, 2 ] }
  - wait: 2s
  - mark: after-2-start
  - reassign: { topic: jobs, partition: 1, replicas: null }
  - wait: 2s
  - stop: 3
  - wait: 1500ms
  - send: { by: one, to: red, value: r3, partition: 0, flush: true }
  - wait: 1500ms
  - poll: { by: ann, max: 1 }
  - close: { by: ann }
  - wait: 2s
  - reassign: { topic: jobs, partition: 1, replicas: [ 2, 3 ] }
  - wait: 2s
  - mark: after-3-stop
  - reassign: { topic: jobs, partition: 1, replicas: null }
  - wait: 2s
  - start: 3
  - wait: 4s
  - send: { by: once, to: red, value: r4, partition: 0, flush: true }
  - wait: 1500ms
  - poll: { by: reader }
  - poll: { by: bob, max: 2 }
