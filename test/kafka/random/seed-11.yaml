# Written by: offset-zero verify --random 11
format: 1
seed: 11
brokers: 2
topics:
  red: { replicas: [[2, 1]], min.insync.replicas: 2, unclean.leader.election.enable: false }
  blue: { replicas: [[2, 1], [1, 2]], min.insync.replicas: 1, unclean.leader.election.enable: false }
config:
  broker.session.timeout.ms: 4000
  broker.heartbeat.interval.ms: 500
  replica.lag.time.max.ms: 4000
  replica.high.watermark.checkpoint.interval.ms: 500
producers:
  one: { acks: "1", request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  none: { acks: "0", request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  patient: {}
consumers:
  reader: { topic: red, group.id: reader, auto.offset.reset: earliest, enable.auto.commit: false }
steps:
  - send: { by: patient, to: red, value: r0, partition: 0 }
  - wait: 500ms
  - send: { by: patient, to: blue, value: r1, partition: 0 }
  - wait: 500ms
  - send: { by: one, to: blue, value: r2, partition: 1, flush: true }
  - wait: 1500ms
  - wipe: 2
  - wait: 7s
  - mark: after-1-wipe
  - stop: 1
  - wait: 1500ms
  - send: { by: patient, to: red, value: r3, partition: 0 }
  - wait: 2s
  - mark: after-2-stop
  - start: 1
  - wait: 4s
  - mark: after-3-start
  - stop: 1
  - wait: 1500ms
  - send: { by: none, to: blue, value: r4, partition: 1, flush: true }
  - wait: 2s
  - mark: after-4-stop
  - start: 1
  - wait: 4s
  - send: { by: one, to: red, value: r5, partition: 0, flush: true }
  - wait: 1500ms
  - mark: after-5-start
  - elect: { topic: blue, partition: 1, type: unclean }
  - wait: 2s
  - poll: { by: reader }
  - mark: after-6-elect
  - alter: { topic: blue, min.insync.replicas: 2 }
  - wait: 2s
  - send: { by: one, to: blue, value: r6, partition: 1, flush: true }
  - wait: 1500ms
  - poll: { by: reader }
  - mark: after-7-alter
  - stop: 1
  - wait: 1500ms
  - mark: after-8-stop
  - start: 1
  - wait: 4s
  - mark: after-9-start
  - start: 2
  - wait: 4s
  - send: { by: none, to: red, value: r7, partition: 0, flush: true }
  - wait: 2s
  - poll: { by: reader }
