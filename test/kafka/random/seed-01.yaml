# Written by: offset-zero verify --random 1
format: 1
seed: 1
brokers: 4
topics:
  red: { replicas: [[2, 3, 4]], min.insync.replicas: 3, unclean.leader.election.enable: false }
  blue: { replicas: [[1, 2, 4, 3], [4, 2, 3, 1]], min.insync.replicas: 3, unclean.leader.election.enable: true }
config:
  broker.session.timeout.ms: 4000
  broker.heartbeat.interval.ms: 500
  replica.lag.time.max.ms: 4000
  replica.high.watermark.checkpoint.interval.ms: 500
producers:
  all: { request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  none: { acks: "0", request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  patient: {}
consumers:
  reader: { topic: red, group.id: reader, auto.offset.reset: earliest, enable.auto.commit: false }
steps:
  - send: { by: all, to: red, value: r0, partition: 0, flush: true }
  - send: { by: patient, to: blue, value: r1, partition: 0 }
  - wait: 500ms
  - send: { by: none, to: blue, value: r2, partition: 1, flush: true }
  - wait: 2s
  - stop: 4
  - wait: 1500ms
  - mark: after-1-stop
  - drop-response: { to: patient }
  - send: { by: patient, to: blue, value: r3, partition: 0 }
  - wait: 2s
  - send: { by: patient, to: blue, value: r4, partition: 1 }
  - wait: 2s
  - mark: after-2-drop-response
  - drop-response: { to: all }
  - send: { by: all, to: red, value: r5, partition: 0, flush: true }
  - wait: 1500ms
  - send: { by: patient, to: blue, value: r6, partition: 1 }
  - wait: 2s
  - mark: after-3-drop-response
  - kill: 3
  - wait: 500ms
  - send: { by: none, to: red, value: r7, partition: 0, flush: true }
  - wait: 7500ms
  - mark: after-4-kill
  - drop-response: { to: all }
  - send: { by: all, to: blue, value: r8, partition: 0, flush: true }
  - wait: 1500ms
  - mark: after-5-drop-response
  - stop: 1
  - wait: 1500ms
  - send: { by: patient, to: red, value: r9, partition: 0 }
  - wait: 2s
  - mark: after-6-stop
  - stop: 2
  - wait: 1500ms
  - send: { by: all, to: red, value: r10, partition: 0, flush: true }
  - wait: 1500ms
  - mark: after-7-stop
  - start: 1
  - wait: 4s
  - send: { by: all, to: red, value: r11, partition: 0, flush: true }
  - wait: 1500ms
  - mark: after-8-start
  - stop: 1
  - wait: 1500ms
  - poll: { by: reader }
  - mark: after-9-stop
  - start: 3
  - wait: 4s
  - start: 4
  - wait: 4s
  - start: 2
  - wait: 4s
  - start: 1
  - wait: 4s
  - send: { by: none, to: blue, value: r12, partition: 1, flush: true }
  - wait: 2s
  - poll: { by: reader }
