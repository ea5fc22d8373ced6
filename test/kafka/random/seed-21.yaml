# Written by: offset-zero verify --random 21
format: 1
seed: 21
brokers: 4
topics:
  red: { replicas: [[4, 2], [2, 4]], min.insync.replicas: 2, unclean.leader.election.enable: false }
  blue: { replicas: [[2, 3, 1]], min.insync.replicas: 1, unclean.leader.election.enable: false }
config:
  broker.session.timeout.ms: 4000
  broker.heartbeat.interval.ms: 500
  replica.lag.time.max.ms: 4000
  replica.high.watermark.checkpoint.interval.ms: 500
producers:
  one: { acks: "1", request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  patient: {}
  none: { acks: "0", request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
consumers:
  reader: { topic: red, group.id: reader, auto.offset.reset: earliest, enable.auto.commit: false }
steps:
  - send: { by: patient, to: red, value: r0, partition: 0 }
  - wait: 500ms
  - send: { by: one, to: red, value: r1, partition: 1, flush: true }
  - send: { by: patient, to: blue, value: r2, partition: 0 }
  - wait: 2s
  - slow: { link: [2, 1], delay: 200ms }
  - send: { by: one, to: blue, value: r3, partition: 0, flush: true }
  - wait: 2s
  - mark: after-1-slow
  - drop-response: { to: patient }
  - send: { by: patient, to: blue, value: r4, partition: 0 }
  - wait: 2s
  - send: { by: one, to: blue, value: r5, partition: 0, flush: true }
  - wait: 1500ms
  - mark: after-2-drop-response
  - kill: 3
  - wait: 500ms
  - send: { by: patient, to: blue, value: r6, partition: 0 }
  - wait: 7500ms
  - send: { by: one, to: red, value: r7, partition: 1, flush: true }
  - wait: 1500ms
  - mark: after-3-kill
  - wipe: 2
  - wait: 500ms
  - send: { by: one, to: blue, value: r8, partition: 0, flush: true }
  - wait: 7s
  - send: { by: patient, to: red, value: r9, partition: 1 }
  - wait: 2s
  - mark: after-4-wipe
  - stop: 1
  - wait: 1500ms
  - mark: after-5-stop
  - start: 2
  - wait: 4s
  - mark: after-6-start
  - cut: [2, 4]
  - send: { by: none, to: red, value: r10, partition: 0, flush: true }
  - wait: 9500ms
  - poll: { by: reader }
  - mark: after-7-cut
  - heal: all
  - wait: 4s
  - start: 3
  - wait: 4s
  - start: 1
  - wait: 4s
  - send: { by: none, to: blue, value: r11, partition: 0, flush: true }
  - wait: 2s
  - poll: { by: reader }
