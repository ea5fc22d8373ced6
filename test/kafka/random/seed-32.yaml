# Written by: offset-zero verify --random 32
format: 1
seed: 32
brokers: 3
topics:
  red: { replicas: [ [ 3, 1 ] ], min.insync.replicas: 1, unclean.leader.election.enable: false }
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
  - send: { by: none, to: red, value: r0, partition: 0, flush: true }
  - wait: 2s
  - kill: 2
  - wait: 7s
  - send: { by: patient, to: red, value: r1, partition: 0 }
  - wait: 2s
  - mark: after-1-kill
  - wipe: 1
  - wait: 500ms
  - send: { by: one, to: red, value: r2, partition: 0, flush: true }
  - wait: 7s
  - send: { by: patient, to: red, value: r3, partition: 0 }
  - wait: 2s
  - mark: after-2-wipe
  - kill: 3
  - wait: 500ms
  - send: { by: one, to: red, value: r4, partition: 0, flush: true }
  - wait: 7s
  - send: { by: patient, to: red, value: r5, partition: 0 }
  - wait: 2s
  - mark: after-3-kill
  - start: 3
  - wait: 4s
  - mark: after-4-start
  - start: 2
  - wait: 4s
  - start: 1
  - wait: 4s
  - send: { by: one, to: red, value: r6, partition: 0, flush: true }
  - wait: 1500ms
  - poll: { by: reader }
