# Written by: offset-zero verify --random 3000
format: 1
seed: 3000
brokers: 2
controllers:
  - 11
  - 12
  - 13
topics:
  red: { replicas: [ [ 2, 1 ], [ 2, 1 ] ], min.insync.replicas: 2, unclean.leader.election.enable: true }
  blue: { replicas: [ [ 2, 1 ] ], min.insync.replicas: 2, unclean.leader.election.enable: false }
config:
  broker.session.timeout.ms: 4000
  broker.heartbeat.interval.ms: 500
  replica.lag.time.max.ms: 4000
  replica.high.watermark.checkpoint.interval.ms: 500
producers:
  patient: {}
  one: { acks: "1", request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  none: { acks: "0", request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
consumers:
  reader: { topic: red, group.id: reader, auto.offset.reset: earliest, enable.auto.commit: false }
steps:
  - stop: [ 13, 12 ]
  - wait: 5s
  - send: { by: patient, to: red, value: r0, partition: 0 }
  - wait: 500ms
  - send: { by: patient, to: red, value: r1, partition: 1 }
  - wait: 500ms
  - send: { by: none, to: blue, value: r2, partition: 0, flush: true }
  - wait: 2s
  - kill: 1
  - wait: 7s
  - mark: after-1-kill
  - start: [ 11, 12, 13 ]
  - wait: 10s
  - mark: controllers-back-0
  - power-off: 2
  - wait: 7s
  - send: { by: patient, to: blue, value: r3, partition: 0 }
  - wait: 2s
  - mark: after-2-power-off
  - elect: { topic: red, partition: 1, type: unclean }
  - wait: 2s
  - send: { by: one, to: red, value: r4, partition: 0, flush: true }
  - wait: 1500ms
  - mark: after-3-elect
  - start: 1
  - wait: 4s
  - send: { by: one, to: blue, value: r5, partition: 0, flush: true }
  - wait: 1500ms
  - mark: after-4-start
  - kill: active-controller
  - wait: 5s
  - alter: { topic: red, min.insync.replicas: 3 }
  - wait: 2s
  - mark: after-5-alter
  - start: [ 11, 12, 13 ]
  - wait: 10s
  - mark: controllers-back-4
  - elect: { topic: red, partition: 0, type: unclean }
  - wait: 2s
  - send: { by: none, to: blue, value: r6, partition: 0, flush: true }
  - wait: 2s
  - mark: after-6-elect
  - start: 2
  - wait: 4s
  - send: { by: one, to: blue, value: r7, partition: 0, flush: true }
  - wait: 1500ms
  - poll: { by: reader }
