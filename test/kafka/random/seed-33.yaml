# Written by: offset-zero verify --random 33
format: 1
seed: 33
brokers: 2
topics:
  red: { replicas: [ [ 2, 1 ] ], min.insync.replicas: 2, unclean.leader.election.enable: false }
  blue: { replicas: [ [ 2, 1 ], [ 1, 2 ] ], min.insync.replicas: 2, unclean.leader.election.enable: true }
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
  - send: { by: patient, to: red, value: r0, partition: 0 }
  - wait: 500ms
  - send: { by: one, to: blue, value: r1, partition: 0, flush: true }
  - send: { by: once, to: blue, value: r2, partition: 1, flush: true }
  - wait: 1500ms
  - stop: 2
  - wait: 1500ms
  - send: { by: patient, to: blue, value: r3, partition: 1 }
  - wait: 2s
  - mark: after-1-stop
  - start: 2
  - wait: 4s
  - mark: after-2-start
  - slow: { link: [ 2, 1 ], delay: 200ms }
  - send: { by: one, to: red, value: r4, partition: 0, flush: true }
  - wait: 2s
  - mark: after-3-slow
  - stop: 2
  - wait: 1500ms
  - send: { by: once, to: blue, value: r5, partition: 0, flush: true }
  - wait: 1500ms
  - mark: after-4-stop
  - heal: all
  - wait: 4s
  - send: { by: once, to: blue, value: r6, partition: 0, flush: true }
  - wait: 1500ms
  - mark: after-5-heal
  - elect: { topic: red, partition: 0, type: preferred }
  - wait: 2s
  - mark: after-6-elect
  - kill: 1
  - wait: 7s
  - send: { by: once, to: red, value: r7, partition: 0, flush: true }
  - wait: 1500ms
  - mark: after-7-kill
  - start: 1
  - wait: 4s
  - send: { by: patient, to: blue, value: r8, partition: 1 }
  - wait: 2s
  - mark: after-8-start
  - start: 2
  - wait: 4s
  - send: { by: once, to: red, value: r9, partition: 0, flush: true }
  - wait: 1500ms
  - poll: { by: reader }
