# Written by: offset-zero verify --random 4018
format: 1
seed: 4018
features:
  eligible.leader.replicas.version: 0
brokers: 3
topics:
  red: { replicas: [ [ 3, 1, 2 ] ], min.insync.replicas: 1, unclean.leader.election.enable: false }
config:
  broker.session.timeout.ms: 4000
  broker.heartbeat.interval.ms: 500
  replica.lag.time.max.ms: 4000
  replica.high.watermark.checkpoint.interval.ms: 500
producers:
  none: { acks: "0", request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  all: { request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  once: { retries: 0, request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
consumers:
  reader: { topic: red, group.id: reader, auto.offset.reset: earliest, enable.auto.commit: false }
steps:
  - send: { by: all, to: red, value: r0, partition: 0, flush: true }
  - wait: 1500ms
  - power-off: 3
  - wait: 7s
  - send: { by: once, to: red, value: r1, partition: 0, flush: true }
  - wait: 1500ms
  - reassign: { topic: red, partition: 0, replicas: [ 2, 3, 1 ] }
  - wait: 2s
  - mark: after-1-power-off
  - power-off: 1
  - wait: 500ms
  - send: { by: all, to: red, value: r2, partition: 0, flush: true }
  - wait: 7s
  - reassign: { topic: red, partition: 0, replicas: [ 3, 1, 2 ] }
  - wait: 2s
  - mark: after-2-power-off
  - reassign: { topic: red, partition: 0, replicas: null }
  - wait: 2s
  - start: 1
  - wait: 4s
  - start: 3
  - wait: 4s
  - send: { by: all, to: red, value: r3, partition: 0, flush: true }
  - wait: 1500ms
  - poll: { by: reader }
