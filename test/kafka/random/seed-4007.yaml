# Written by: offset-zero verify --random 4007
format: 1
seed: 4007
features:
  eligible.leader.replicas.version: 0
brokers: 3
topics:
  red: { replicas: [ [ 1, 3, 2 ], [ 1, 3, 2 ] ], min.insync.replicas: 1, unclean.leader.election.enable: false }
config:
  broker.session.timeout.ms: 4000
  broker.heartbeat.interval.ms: 500
  replica.lag.time.max.ms: 4000
  replica.high.watermark.checkpoint.interval.ms: 500
producers:
  once: { retries: 0, request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  patient: {}
  none: { acks: "0", request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
consumers:
  reader: { topic: red, group.id: reader, auto.offset.reset: earliest, enable.auto.commit: false }
steps:
  - send: { by: once, to: red, value: r0, partition: 0, flush: true }
  - send: { by: once, to: red, value: r1, partition: 1, flush: true }
  - wait: 1500ms
  - drop-response: { to: once }
  - send: { by: once, to: red, value: r2, partition: 0, flush: true }
  - wait: 1500ms
  - poll: { by: reader }
  - reassign: { topic: red, partition: 0, replicas: [ 3, 2 ] }
  - wait: 2s
  - mark: after-1-drop-response
  - reassign: { topic: red, partition: 0, replicas: null }
  - wait: 2s
  - stop: 2
  - wait: 1500ms
  - send: { by: none, to: red, value: r3, partition: 1, flush: true }
  - wait: 2s
  - reassign: { topic: red, partition: 0, replicas: [ 3, 2 ] }
  - wait: 2s
  - mark: after-2-stop
  - power-off: 1
  - wait: 500ms
  - send: { by: once, to: red, value: r4, partition: 1, flush: true }
  - wait: 7s
  - reassign: { topic: red, partition: 0, replicas: [ 1, 3, 2 ] }
  - wait: 2s
  - mark: after-3-power-off
  - stop: 3
  - wait: 1500ms
  - send: { by: once, to: red, value: r5, partition: 1, flush: true }
  - wait: 1500ms
  - reassign: { topic: red, partition: 0, replicas: [ 3 ] }
  - wait: 2s
  - mark: after-4-stop
  - start: 1
  - wait: 4s
  - start: 2
  - wait: 4s
  - start: 3
  - wait: 4s
  - send: { by: patient, to: red, value: r6, partition: 0 }
  - wait: 2s
  - poll: { by: reader }
