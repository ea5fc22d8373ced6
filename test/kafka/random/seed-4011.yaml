# Written by: offset-zero verify --random 4011
format: 1
seed: 4011
brokers: 3
topics:
  red: { replicas: [ [ 3, 1, 2 ] ], min.insync.replicas: 2, unclean.leader.election.enable: false }
  blue: { replicas: [ [ 1, 2 ], [ 2, 3 ] ], min.insync.replicas: 1, unclean.leader.election.enable: true }
config:
  broker.session.timeout.ms: 4000
  broker.heartbeat.interval.ms: 500
  replica.lag.time.max.ms: 4000
  replica.high.watermark.checkpoint.interval.ms: 500
producers:
  once: { retries: 0, request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  one: { acks: "1", request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  all: { request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
consumers:
  reader: { topic: red, group.id: reader, auto.offset.reset: earliest, enable.auto.commit: false }
steps:
  - send: { by: once, to: red, value: r0, partition: 0, flush: true }
  - send: { by: once, to: blue, value: r1, partition: 0, flush: true }
  - send: { by: all, to: blue, value: r2, partition: 1, flush: true }
  - wait: 1500ms
  - wipe: 1
  - wait: 500ms
  - send: { by: one, to: red, value: r3, partition: 0, flush: true }
  - wait: 7s
  - send: { by: all, to: blue, value: r4, partition: 0, flush: true }
  - wait: 1500ms
  - poll: { by: reader }
  - reassign: { topic: blue, partition: 1, replicas: [ 2 ] }
  - wait: 2s
  - mark: after-1-wipe
  - stop: 3
  - wait: 1500ms
  - reassign: { topic: blue, partition: 1, replicas: [ 2, 3 ] }
  - wait: 2s
  - mark: after-2-stop
  - reassign: { topic: blue, partition: 1, replicas: null }
  - wait: 2s
  - kill: 2
  - wait: 7s
  - reassign: { topic: blue, partition: 1, replicas: [ 2 ] }
  - wait: 2s
  - mark: after-3-kill
  - reassign: { topic: blue, partition: 1, replicas: null }
  - wait: 2s
  - start: 3
  - wait: 4s
  - start: 2
  - wait: 4s
  - start: 1
  - wait: 4s
  - send: { by: one, to: red, value: r5, partition: 0, flush: true }
  - wait: 1500ms
  - poll: { by: reader }
