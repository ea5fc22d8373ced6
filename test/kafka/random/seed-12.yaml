# Written by: offset-zero verify --random 12
format: 1
seed: 12
brokers: 4
topics:
  red: { replicas: [[1, 3, 4, 2]], min.insync.replicas: 2, unclean.leader.election.enable: false }
  blue: { replicas: [[1, 3, 4], [3, 1, 2]], min.insync.replicas: 2, unclean.leader.election.enable: false }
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
  - send: { by: patient, to: red, value: r0, partition: 0 }
  - wait: 500ms
  - send: { by: all, to: blue, value: r1, partition: 0, flush: true }
  - send: { by: all, to: blue, value: r2, partition: 1, flush: true }
  - wait: 1500ms
  - cut: [1, 4]
  - send: { by: all, to: blue, value: r3, partition: 0, flush: true }
  - wait: 9s
  - poll: { by: reader }
  - mark: after-1-cut
  - heal: all
  - wait: 4s
  - send: { by: all, to: blue, value: r4, partition: 0, flush: true }
  - wait: 1500ms
  - mark: after-2-heal
  - kill: 1
  - wait: 7s
  - send: { by: all, to: blue, value: r5, partition: 0, flush: true }
  - wait: 1500ms
  - mark: after-3-kill
  - start: 1
  - wait: 4s
  - send: { by: none, to: red, value: r6, partition: 0, flush: true }
  - wait: 2s
  - poll: { by: reader }
  - mark: after-4-start
  - wipe: 4
  - wait: 7s
  - mark: after-5-wipe
  - start: 4
  - wait: 4s
  - send: { by: none, to: blue, value: r7, partition: 0, flush: true }
  - wait: 2s
  - poll: { by: reader }
