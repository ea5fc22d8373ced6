# Written by: offset-zero verify --random 9
format: 1
seed: 9
brokers: 3
topics:
  red: { replicas: [[3, 2, 1]], min.insync.replicas: 1, unclean.leader.election.enable: false }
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
  - send: { by: patient, to: red, value: r0, partition: 0 }
  - wait: 2s
  - stop: 2
  - wait: 1500ms
  - mark: after-1-stop
  - wipe: 1
  - wait: 7s
  - mark: after-2-wipe
  - elect: { topic: red, partition: 0, type: unclean }
  - wait: 2s
  - mark: after-3-elect
  - alter: { topic: red, min.insync.replicas: 2 }
  - wait: 2s
  - mark: after-4-alter
  - start: 1
  - wait: 4s
  - mark: after-5-start
  - elect: { topic: red, partition: 0, type: preferred }
  - wait: 2s
  - send: { by: one, to: red, value: r1, partition: 0, flush: true }
  - wait: 1500ms
  - mark: after-6-elect
  - elect: { topic: red, partition: 0, type: unclean }
  - wait: 2s
  - mark: after-7-elect
  - stop: 1
  - wait: 1500ms
  - mark: after-8-stop
  - start: 2
  - wait: 4s
  - send: { by: patient, to: red, value: r2, partition: 0 }
  - wait: 2s
  - mark: after-9-start
  - stop: 2
  - wait: 1500ms
  - send: { by: none, to: red, value: r3, partition: 0, flush: true }
  - wait: 2s
  - mark: after-10-stop
  - start: 1
  - wait: 4s
  - start: 2
  - wait: 4s
  - send: { by: patient, to: red, value: r4, partition: 0 }
  - wait: 2s
  - poll: { by: reader }
