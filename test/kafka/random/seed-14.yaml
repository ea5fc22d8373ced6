# Written by: offset-zero verify --random 14
format: 1
seed: 14
brokers: 4
topics:
  red: { replicas: [[4, 1]], min.insync.replicas: 3, unclean.leader.election.enable: false }
config:
  broker.session.timeout.ms: 4000
  broker.heartbeat.interval.ms: 500
  replica.lag.time.max.ms: 4000
  replica.high.watermark.checkpoint.interval.ms: 500
producers:
  all: { request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  patient: {}
  once: { retries: 0, request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
consumers:
  reader: { topic: red, group.id: reader, auto.offset.reset: earliest, enable.auto.commit: false }
steps:
  - send: { by: patient, to: red, value: r0, partition: 0 }
  - wait: 2s
  - isolate: 3
  - wait: 7s
  - mark: after-1-isolate
  - slow: { link: [4, 1], delay: 200ms }
  - send: { by: all, to: red, value: r1, partition: 0, flush: true }
  - wait: 2s
  - send: { by: all, to: red, value: r2, partition: 0, flush: true }
  - wait: 1500ms
  - mark: after-2-slow
  - wipe: 1
  - wait: 7s
  - mark: after-3-wipe
  - drop-response: { to: patient }
  - send: { by: patient, to: red, value: r3, partition: 0 }
  - wait: 2s
  - send: { by: once, to: red, value: r4, partition: 0, flush: true }
  - wait: 1500ms
  - mark: after-4-drop-response
  - start: 1
  - wait: 4s
  - mark: after-5-start
  - alter: { topic: red, min.insync.replicas: 1 }
  - wait: 2s
  - send: { by: all, to: red, value: r5, partition: 0, flush: true }
  - wait: 1500ms
  - poll: { by: reader }
  - mark: after-6-alter
  - cut: [4, 1]
  - send: { by: patient, to: red, value: r6, partition: 0 }
  - wait: 9500ms
  - send: { by: all, to: red, value: r7, partition: 0, flush: true }
  - wait: 1500ms
  - mark: after-7-cut
  - heal: all
  - wait: 4s
  - send: { by: patient, to: red, value: r8, partition: 0 }
  - wait: 2s
  - poll: { by: reader }
