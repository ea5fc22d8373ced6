# Written by: offset-zero verify --random 10
format: 1
seed: 10
brokers: 3
topics:
  red: { replicas: [[3, 1, 2]], min.insync.replicas: 3, unclean.leader.election.enable: false }
  blue: { replicas: [[3, 2, 1]], min.insync.replicas: 3, unclean.leader.election.enable: true }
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
  - send: { by: one, to: red, value: r0, partition: 0, flush: true }
  - send: { by: one, to: blue, value: r1, partition: 0, flush: true }
  - wait: 1500ms
  - power-off: 2
  - wait: 7s
  - send: { by: all, to: red, value: r2, partition: 0, flush: true }
  - wait: 1500ms
  - mark: after-1-power-off
  - alter: { topic: blue, min.insync.replicas: 1 }
  - wait: 2s
  - send: { by: one, to: blue, value: r3, partition: 0, flush: true }
  - wait: 1500ms
  - mark: after-2-alter
  - elect: { topic: blue, partition: 0, type: unclean }
  - wait: 2s
  - mark: after-3-elect
  - elect: { topic: red, partition: 0, type: preferred }
  - wait: 2s
  - mark: after-4-elect
  - kill: 3
  - wait: 7s
  - send: { by: all, to: red, value: r4, partition: 0, flush: true }
  - wait: 1500ms
  - mark: after-5-kill
  - start: 3
  - wait: 4s
  - send: { by: all, to: red, value: r5, partition: 0, flush: true }
  - wait: 1500ms
  - poll: { by: reader }
  - mark: after-6-start
  - stop: 1
  - wait: 1500ms
  - mark: after-7-stop
  - alter: { topic: red, min.insync.replicas: 3 }
  - wait: 2s
  - send: { by: all, to: blue, value: r6, partition: 0, flush: true }
  - wait: 1500ms
  - mark: after-8-alter
  - start: 2
  - wait: 4s
  - start: 1
  - wait: 4s
  - send: { by: once, to: red, value: r7, partition: 0, flush: true }
  - wait: 1500ms
  - poll: { by: reader }
