# Written by: offset-zero verify --random 25
format: 1
seed: 25
brokers: 3
topics:
  red: { replicas: [[2, 3], [3, 2]], min.insync.replicas: 1, unclean.leader.election.enable: true }
  blue: { replicas: [[1, 2]], min.insync.replicas: 2, unclean.leader.election.enable: true }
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
  - send: { by: all, to: red, value: r1, partition: 1, flush: true }
  - send: { by: one, to: blue, value: r2, partition: 0, flush: true }
  - wait: 1500ms
  - stop: 2
  - wait: 1500ms
  - send: { by: patient, to: red, value: r3, partition: 1 }
  - wait: 2s
  - mark: after-1-stop
  - start: 2
  - wait: 4s
  - send: { by: one, to: red, value: r4, partition: 0, flush: true }
  - wait: 1500ms
  - mark: after-2-start
  - alter: { topic: red, min.insync.replicas: 2 }
  - wait: 2s
  - send: { by: patient, to: red, value: r5, partition: 0 }
  - wait: 2s
  - mark: after-3-alter
  - drop-response: { to: patient }
  - send: { by: patient, to: blue, value: r6, partition: 0 }
  - wait: 2s
  - send: { by: all, to: red, value: r7, partition: 1, flush: true }
  - wait: 1500ms
  - mark: after-4-drop-response
  - wipe: 3
  - wait: 7s
  - send: { by: one, to: blue, value: r8, partition: 0, flush: true }
  - wait: 1500ms
  - poll: { by: reader }
  - mark: after-5-wipe
  - isolate: 1
  - wait: 500ms
  - send: { by: all, to: blue, value: r9, partition: 0, flush: true }
  - wait: 7s
  - mark: after-6-isolate
  - heal: all
  - wait: 4s
  - start: 3
  - wait: 4s
  - send: { by: patient, to: blue, value: r10, partition: 0 }
  - wait: 2s
  - poll: { by: reader }
