# Written by: offset-zero verify --random 4
format: 1
seed: 4
brokers: 3
topics:
  red: { replicas: [[2, 3, 1], [1, 3, 2]], min.insync.replicas: 1, unclean.leader.election.enable: false }
  blue: { replicas: [[1, 2, 3], [2, 1, 3]], min.insync.replicas: 1, unclean.leader.election.enable: false }
config:
  broker.session.timeout.ms: 4000
  broker.heartbeat.interval.ms: 500
  replica.lag.time.max.ms: 4000
  replica.high.watermark.checkpoint.interval.ms: 500
producers:
  all: { request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  one: { acks: "1", request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  once: { retries: 0, request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
consumers:
  reader: { topic: red, group.id: reader, auto.offset.reset: earliest, enable.auto.commit: false }
steps:
  - send: { by: all, to: red, value: r0, partition: 0, flush: true }
  - send: { by: once, to: red, value: r1, partition: 1, flush: true }
  - send: { by: one, to: blue, value: r2, partition: 0, flush: true }
  - send: { by: once, to: blue, value: r3, partition: 1, flush: true }
  - wait: 1500ms
  - cut: [1, 3]
  - send: { by: once, to: red, value: r4, partition: 1, flush: true }
  - wait: 9s
  - mark: after-1-cut
  - stop: 2
  - wait: 1500ms
  - mark: after-2-stop
  - kill: 1
  - wait: 500ms
  - send: { by: one, to: red, value: r5, partition: 0, flush: true }
  - wait: 7s
  - send: { by: once, to: red, value: r6, partition: 0, flush: true }
  - wait: 1500ms
  - mark: after-3-kill
  - elect: { topic: red, partition: 1, type: unclean }
  - wait: 2s
  - mark: after-4-elect
  - heal: all
  - wait: 4s
  - mark: after-5-heal
  - alter: { topic: red, min.insync.replicas: 1 }
  - wait: 2s
  - send: { by: one, to: blue, value: r7, partition: 1, flush: true }
  - wait: 1500ms
  - mark: after-6-alter
  - kill: 3
  - wait: 7s
  - send: { by: all, to: blue, value: r8, partition: 1, flush: true }
  - wait: 1500ms
  - poll: { by: reader }
  - mark: after-7-kill
  - start: 1
  - wait: 4s
  - start: 2
  - wait: 4s
  - start: 3
  - wait: 4s
  - send: { by: one, to: blue, value: r9, partition: 0, flush: true }
  - wait: 1500ms
  - poll: { by: reader }
