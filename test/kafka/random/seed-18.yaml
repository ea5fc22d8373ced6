# Written by: offset-zero verify --random 18
format: 1
seed: 18
brokers: 3
topics:
  red: { replicas: [[1, 3, 2]], min.insync.replicas: 3, unclean.leader.election.enable: false }
  blue: { replicas: [[3, 2, 1]], min.insync.replicas: 2, unclean.leader.election.enable: false }
config:
  broker.session.timeout.ms: 4000
  broker.heartbeat.interval.ms: 500
  replica.lag.time.max.ms: 4000
  replica.high.watermark.checkpoint.interval.ms: 500
producers:
  patient: {}
  none: { acks: "0", request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  all: { request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
consumers:
  reader: { topic: red, group.id: reader, auto.offset.reset: earliest, enable.auto.commit: false }
steps:
  - send: { by: none, to: red, value: r0, partition: 0, flush: true }
  - wait: 500ms
  - send: { by: patient, to: blue, value: r1, partition: 0 }
  - wait: 2s
  - power-off: 2
  - wait: 7s
  - send: { by: none, to: blue, value: r2, partition: 0, flush: true }
  - wait: 2s
  - mark: after-1-power-off
  - power-off: 3
  - wait: 7s
  - mark: after-2-power-off
  - power-off: 1
  - wait: 7s
  - send: { by: patient, to: red, value: r3, partition: 0 }
  - wait: 2s
  - mark: after-3-power-off
  - start: 3
  - wait: 4s
  - send: { by: all, to: blue, value: r4, partition: 0, flush: true }
  - wait: 1500ms
  - poll: { by: reader }
  - mark: after-4-start
  - start: 2
  - wait: 4s
  - send: { by: all, to: blue, value: r5, partition: 0, flush: true }
  - wait: 1500ms
  - mark: after-5-start
  - start: 1
  - wait: 4s
  - send: { by: patient, to: red, value: r6, partition: 0 }
  - wait: 2s
  - poll: { by: reader }
