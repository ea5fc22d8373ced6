# Written by: offset-zero verify --random 23
format: 1
seed: 23
brokers: 4
topics:
  red: { replicas: [[2, 4, 1]], min.insync.replicas: 1, unclean.leader.election.enable: true }
config:
  broker.session.timeout.ms: 4000
  broker.heartbeat.interval.ms: 500
  replica.lag.time.max.ms: 4000
  replica.high.watermark.checkpoint.interval.ms: 500
producers:
  patient: {}
  all: { request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  once: { retries: 0, request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
consumers:
  reader: { topic: red, group.id: reader, auto.offset.reset: earliest, enable.auto.commit: false }
steps:
  - send: { by: patient, to: red, value: r0, partition: 0 }
  - wait: 2s
  - drop-response: { to: once }
  - send: { by: once, to: red, value: r1, partition: 0, flush: true }
  - wait: 1500ms
  - send: { by: patient, to: red, value: r2, partition: 0 }
  - wait: 2s
  - mark: after-1-drop-response
  - cut: [2, 1]
  - send: { by: once, to: red, value: r3, partition: 0, flush: true }
  - wait: 9s
  - mark: after-2-cut
  - alter: { topic: red, min.insync.replicas: 1 }
  - wait: 2s
  - send: { by: once, to: red, value: r4, partition: 0, flush: true }
  - wait: 1500ms
  - mark: after-3-alter
  - power-off: 1
  - wait: 500ms
  - send: { by: patient, to: red, value: r5, partition: 0 }
  - wait: 7500ms
  - send: { by: patient, to: red, value: r6, partition: 0 }
  - wait: 2s
  - mark: after-4-power-off
  - stop: 4
  - wait: 1500ms
  - mark: after-5-stop
  - start: 1
  - wait: 4s
  - send: { by: once, to: red, value: r7, partition: 0, flush: true }
  - wait: 1500ms
  - mark: after-6-start
  - heal: all
  - wait: 4s
  - start: 4
  - wait: 4s
  - send: { by: all, to: red, value: r8, partition: 0, flush: true }
  - wait: 1500ms
  - poll: { by: reader }
