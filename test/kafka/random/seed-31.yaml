# Written by: offset-zero verify --random 31
format: 1
seed: 31
brokers: 3
topics:
  red: { replicas: [ [ 3, 2 ] ], min.insync.replicas: 3, unclean.leader.election.enable: false }
config:
  broker.session.timeout.ms: 4000
  broker.heartbeat.interval.ms: 500
  replica.lag.time.max.ms: 4000
  replica.high.watermark.checkpoint.interval.ms: 500
producers:
  patient: {}
  none: { acks: "0", request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  one: { acks: "1", request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
consumers:
  reader: { topic: red, group.id: reader, auto.offset.reset: earliest, enable.auto.commit: false }
steps:
  - send: { by: none, to: red, value: r0, partition: 0, flush: true }
  - wait: 2s
  - drop-response: { to: patient }
  - send: { by: patient, to: red, value: r1, partition: 0 }
  - wait: 2s
  - send: { by: patient, to: red, value: r2, partition: 0 }
  - wait: 2s
  - mark: after-1-drop-response
  - kill: 3
  - wait: 7s
  - mark: after-2-kill
  - cut: [ 2, 1 ]
  - send: { by: one, to: red, value: r3, partition: 0, flush: true }
  - wait: 9s
  - send: { by: one, to: red, value: r4, partition: 0, flush: true }
  - wait: 1500ms
  - mark: after-3-cut
  - start: 3
  - wait: 4s
  - mark: after-4-start
  - heal: all
  - wait: 4s
  - mark: after-5-heal
  - drop-response: { to: one }
  - send: { by: one, to: red, value: r5, partition: 0, flush: true }
  - wait: 1500ms
  - send: { by: one, to: red, value: r6, partition: 0, flush: true }
  - wait: 1500ms
  - poll: { by: reader }
  - mark: after-6-drop-response
  - send: { by: one, to: red, value: r7, partition: 0, flush: true }
  - wait: 1500ms
  - poll: { by: reader }
