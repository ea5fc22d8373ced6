# Written by: offset-zero verify --random 6
format: 1
seed: 6
brokers: 2
topics:
  red: { replicas: [[2, 1], [1, 2]], min.insync.replicas: 2, unclean.leader.election.enable: true }
  blue: { replicas: [[1, 2]], min.insync.replicas: 2, unclean.leader.election.enable: true }
config:
  broker.session.timeout.ms: 4000
  broker.heartbeat.interval.ms: 500
  replica.lag.time.max.ms: 4000
  replica.high.watermark.checkpoint.interval.ms: 500
producers:
  one: { acks: "1", request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  once: { retries: 0, request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  none: { acks: "0", request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
consumers:
  reader: { topic: red, group.id: reader, auto.offset.reset: earliest, enable.auto.commit: false }
steps:
  - send: { by: once, to: red, value: r0, partition: 0, flush: true }
  - send: { by: none, to: red, value: r1, partition: 1, flush: true }
  - wait: 500ms
  - send: { by: one, to: blue, value: r2, partition: 0, flush: true }
  - wait: 1500ms
  - isolate: 1
  - wait: 500ms
  - send: { by: one, to: blue, value: r3, partition: 0, flush: true }
  - wait: 7s
  - send: { by: once, to: red, value: r4, partition: 0, flush: true }
  - wait: 1500ms
  - mark: after-1-isolate
  - alter: { topic: blue, min.insync.replicas: 1 }
  - wait: 2s
  - send: { by: none, to: blue, value: r5, partition: 0, flush: true }
  - wait: 2s
  - mark: after-2-alter
  - stop: 2
  - wait: 1500ms
  - mark: after-3-stop
  - heal: all
  - wait: 4s
  - send: { by: one, to: red, value: r6, partition: 1, flush: true }
  - wait: 1500ms
  - mark: after-4-heal
  - alter: { topic: blue, min.insync.replicas: 1 }
  - wait: 2s
  - mark: after-5-alter
  - start: 2
  - wait: 4s
  - poll: { by: reader }
  - mark: after-6-start
  - kill: 1
  - wait: 7s
  - send: { by: none, to: blue, value: r7, partition: 0, flush: true }
  - wait: 2s
  - mark: after-7-kill
  - start: 1
  - wait: 4s
  - send: { by: none, to: red, value: r8, partition: 0, flush: true }
  - wait: 2s
  - poll: { by: reader }
