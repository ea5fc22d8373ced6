# Written by: offset-zero verify --random 20
format: 1
seed: 20
brokers: 4
topics:
  red: { replicas: [[2, 3, 1, 4]], min.insync.replicas: 2, unclean.leader.election.enable: false }
config:
  broker.session.timeout.ms: 4000
  broker.heartbeat.interval.ms: 500
  replica.lag.time.max.ms: 4000
  replica.high.watermark.checkpoint.interval.ms: 500
producers:
  all: { request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  patient: {}
  none: { acks: "0", request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
consumers:
  reader: { topic: red, group.id: reader, auto.offset.reset: earliest, enable.auto.commit: false }
steps:
  - send: { by: patient, to: red, value: r0, partition: 0 }
  - wait: 2s
  - cut: [2, 1]
  - send: { by: none, to: red, value: r1, partition: 0, flush: true }
  - wait: 9500ms
  - mark: after-1-cut
  - power-off: 3
  - wait: 500ms
  - send: { by: patient, to: red, value: r2, partition: 0 }
  - wait: 7500ms
  - send: { by: none, to: red, value: r3, partition: 0, flush: true }
  - wait: 2s
  - mark: after-2-power-off
  - slow: { link: [2, 1], delay: 200ms }
  - send: { by: all, to: red, value: r4, partition: 0, flush: true }
  - wait: 2s
  - mark: after-3-slow
  - cut: [2, 4]
  - send: { by: patient, to: red, value: r5, partition: 0 }
  - wait: 9500ms
  - send: { by: none, to: red, value: r6, partition: 0, flush: true }
  - wait: 2s
  - mark: after-4-cut
  - heal: all
  - wait: 4s
  - start: 3
  - wait: 4s
  - send: { by: patient, to: red, value: r7, partition: 0 }
  - wait: 2s
  - poll: { by: reader }
