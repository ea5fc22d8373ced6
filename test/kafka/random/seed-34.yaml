# Written by: offset-zero verify --random 34
format: 1
seed: 34
brokers: 2
topics:
  red: { replicas: [ [ 1, 2 ] ], min.insync.replicas: 2, unclean.leader.election.enable: false }
  blue: { replicas: [ [ 1, 2 ], [ 2, 1 ] ], min.insync.replicas: 2, unclean.leader.election.enable: false }
config:
  broker.session.timeout.ms: 4000
  broker.heartbeat.interval.ms: 500
  replica.lag.time.max.ms: 4000
  replica.high.watermark.checkpoint.interval.ms: 500
producers:
  none: { acks: "0", request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  once: { retries: 0, request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  patient: {}
consumers:
  reader: { topic: red, group.id: reader, auto.offset.reset: earliest, enable.auto.commit: false }
steps:
  - send: { by: once, to: red, value: r0, partition: 0, flush: true }
  - send: { by: once, to: blue, value: r1, partition: 0, flush: true }
  - send: { by: none, to: blue, value: r2, partition: 1, flush: true }
  - wait: 2s
  - power-off: 1
  - wait: 7s
  - mark: after-1-power-off
  - stop: 2
  - wait: 1500ms
  - send: { by: once, to: red, value: r3, partition: 0, flush: true }
  - wait: 1500ms
  - mark: after-2-stop
  - start: 1
  - wait: 4s
  - send: { by: once, to: blue, value: r4, partition: 1, flush: true }
  - wait: 1500ms
  - mark: after-3-start
  - stop: 1
  - wait: 1500ms
  - send: { by: once, to: red, value: r5, partition: 0, flush: true }
  - wait: 1500ms
  - poll: { by: reader }
  - mark: after-4-stop
  - start: 2
  - wait: 4s
  - send: { by: none, to: blue, value: r6, partition: 0, flush: true }
  - wait: 2s
  - mark: after-5-start
  - start: 1
  - wait: 4s
  - mark: after-6-start
  - slow: { link: [ 1, 2 ], delay: 200ms }
  - send: { by: none, to: red, value: r7, partition: 0, flush: true }
  - wait: 2500ms
  - send: { by: patient, to: blue, value: r8, partition: 0 }
  - wait: 2s
  - mark: after-7-slow
  - heal: all
  - wait: 4s
  - send: { by: none, to: blue, value: r9, partition: 1, flush: true }
  - wait: 2s
  - poll: { by: reader }
