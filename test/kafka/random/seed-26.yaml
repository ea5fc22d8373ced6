# Written by: offset-zero verify --random 26
format: 1
seed: 26
brokers: 3
topics:
  red: { replicas: [ [ 2, 3, 1 ] ], min.insync.replicas: 2, unclean.leader.election.enable: true }
  blue: { replicas: [ [ 2, 1, 3 ] ], min.insync.replicas: 2, unclean.leader.election.enable: true }
config:
  broker.session.timeout.ms: 4000
  broker.heartbeat.interval.ms: 500
  replica.lag.time.max.ms: 4000
  replica.high.watermark.checkpoint.interval.ms: 500
producers:
  one: { acks: "1", request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  patient: {}
  all: { request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
consumers:
  reader: { topic: red, group.id: reader, auto.offset.reset: earliest, enable.auto.commit: false }
steps:
  - send: { by: one, to: red, value: r0, partition: 0, flush: true }
  - send: { by: one, to: blue, value: r1, partition: 0, flush: true }
  - wait: 1500ms
  - power-off: 3
  - wait: 7s
  - send: { by: all, to: red, value: r2, partition: 0, flush: true }
  - wait: 1500ms
  - mark: after-1-power-off
  - cut: [ 2, 1 ]
  - send: { by: patient, to: red, value: r3, partition: 0 }
  - wait: 9500ms
  - mark: after-2-cut
  - cut: [ 2, 1 ]
  - send: { by: all, to: red, value: r4, partition: 0, flush: true }
  - wait: 9s
  - send: { by: all, to: blue, value: r5, partition: 0, flush: true }
  - wait: 1500ms
  - mark: after-3-cut
  - wipe: 2
  - wait: 7s
  - mark: after-4-wipe
  - heal: all
  - wait: 4s
  - start: 3
  - wait: 4s
  - start: 2
  - wait: 4s
  - send: { by: all, to: red, value: r6, partition: 0, flush: true }
  - wait: 1500ms
  - poll: { by: reader }
