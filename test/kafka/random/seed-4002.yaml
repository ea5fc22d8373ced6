# Written by: offset-zero verify --random 4002
format: 1
seed: 4002
features:
  eligible.leader.replicas.version: 0
brokers: 3
topics:
  red: { replicas: [ [ 3, 1 ] ], min.insync.replicas: 2, unclean.leader.election.enable: false }
  blue: { replicas: [ [ 1, 2, 3 ], [ 3, 1, 2 ] ], min.insync.replicas: 3, unclean.leader.election.enable: false }
config:
  broker.session.timeout.ms: 4000
  broker.heartbeat.interval.ms: 500
  replica.lag.time.max.ms: 4000
  replica.high.watermark.checkpoint.interval.ms: 500
producers:
  patient: {}
  one: { acks: "1", request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  once: { retries: 0, request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
consumers:
  reader: { topic: red, group.id: reader, auto.offset.reset: earliest, enable.auto.commit: false }
steps:
  - send: { by: one, to: red, value: r0, partition: 0, flush: true }
  - send: { by: patient, to: blue, value: r1, partition: 0 }
  - wait: 500ms
  - send: { by: once, to: blue, value: r2, partition: 1, flush: true }
  - wait: 1500ms
  - power-off: 2
  - wait: 500ms
  - send: { by: patient, to: red, value: r3, partition: 0 }
  - wait: 7500ms
  - reassign: { topic: red, partition: 0, replicas: [ 2, 3, 1 ] }
  - wait: 2s
  - mark: after-1-power-off
  - reassign: { topic: red, partition: 0, replicas: null }
  - wait: 2s
  - start: 2
  - wait: 4s
  - send: { by: once, to: blue, value: r4, partition: 0, flush: true }
  - wait: 1500ms
  - reassign: { topic: red, partition: 0, replicas: [ 2, 1 ] }
  - wait: 2s
  - mark: after-2-start
  - reassign: { topic: red, partition: 0, replicas: null }
  - wait: 2s
  - send: { by: one, to: red, value: r5, partition: 0, flush: true }
  - wait: 1500ms
  - poll: { by: reader }
