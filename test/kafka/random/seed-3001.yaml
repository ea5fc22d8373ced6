# Written by: offset-zero verify --random 3001
format: 1
seed: 3001
brokers: 3
controllers:
  - 11
  - 12
  - 13
topics:
  red: { replicas: [ [ 2, 1, 3 ] ], min.insync.replicas: 3, unclean.leader.election.enable: true }
config:
  broker.session.timeout.ms: 4000
  broker.heartbeat.interval.ms: 500
  replica.lag.time.max.ms: 4000
  replica.high.watermark.checkpoint.interval.ms: 500
producers:
  patient: {}
  all: { request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  one: { acks: "1", request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
consumers:
  reader: { topic: red, group.id: reader, auto.offset.reset: earliest, enable.auto.commit: false }
steps:
  - send: { by: one, to: red, value: r0, partition: 0, flush: true }
  - wait: 1500ms
  - stop: 1
  - wait: 1500ms
  - send: { by: one, to: red, value: r1, partition: 0, flush: true }
  - wait: 1500ms
  - poll: { by: reader }
  - mark: after-1-stop
  - isolate: 2
  - wait: 500ms
  - send: { by: all, to: red, value: r2, partition: 0, flush: true }
  - wait: 7s
  - mark: after-2-isolate
  - stop: active-controller
  - wait: 5s
  - stop: 3
  - wait: 1500ms
  - send: { by: one, to: red, value: r3, partition: 0, flush: true }
  - wait: 1500ms
  - mark: after-3-stop
  - start: [ 11, 12, 13 ]
  - wait: 10s
  - mark: controllers-back-2
  - heal: all
  - wait: 4s
  - send: { by: one, to: red, value: r4, partition: 0, flush: true }
  - wait: 1500ms
  - mark: after-4-heal
  - alter: { topic: red, min.insync.replicas: 1 }
  - wait: 2s
  - send: { by: one, to: red, value: r5, partition: 0, flush: true }
  - wait: 1500ms
  - mark: after-5-alter
  - start: 1
  - wait: 4s
  - send: { by: patient, to: red, value: r6, partition: 0 }
  - wait: 2s
  - mark: after-6-start
  - kill: [ 12, 11 ]
  - wait: 5s
  - isolate: 1
  - wait: 7s
  - poll: { by: reader }
  - mark: after-7-isolate
  - start: [ 11, 12, 13 ]
  - wait: 10s
  - mark: controllers-back-6
  - heal: all
  - wait: 4s
  - start: 3
  - wait: 4s
  - send: { by: patient, to: red, value: r7, partition: 0 }
  - wait: 2s
  - poll: { by: reader }
