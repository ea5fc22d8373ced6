# Written by: offset-zero verify --random 8
format: 1
seed: 8
brokers: 3
topics:
  red: { replicas: [[3, 2, 1], [1, 3, 2]], min.insync.replicas: 2, unclean.leader.election.enable: true }
  blue: { replicas: [[1, 2]], min.insync.replicas: 1, unclean.leader.election.enable: false }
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
  - send: { by: none, to: red, value: r0, partition: 0, flush: true }
  - wait: 500ms
  - send: { by: patient, to: red, value: r1, partition: 1 }
  - wait: 500ms
  - send: { by: patient, to: blue, value: r2, partition: 0 }
  - wait: 2s
  - kill: 3
  - wait: 500ms
  - send: { by: none, to: red, value: r3, partition: 0, flush: true }
  - wait: 7500ms
  - send: { by: all, to: red, value: r4, partition: 1, flush: true }
  - wait: 1500ms
  - mark: after-1-kill
  - elect: { topic: red, partition: 0, type: unclean }
  - wait: 2s
  - send: { by: none, to: red, value: r5, partition: 1, flush: true }
  - wait: 2s
  - mark: after-2-elect
  - kill: 1
  - wait: 7s
  - mark: after-3-kill
  - stop: 2
  - wait: 1500ms
  - mark: after-4-stop
  - start: 2
  - wait: 4s
  - poll: { by: reader }
  - mark: after-5-start
  - start: 1
  - wait: 4s
  - send: { by: all, to: red, value: r6, partition: 1, flush: true }
  - wait: 1500ms
  - mark: after-6-start
  - start: 3
  - wait: 4s
  - send: { by: none, to: red, value: r7, partition: 0, flush: true }
  - wait: 2s
  - poll: { by: reader }
