# Written by: offset-zero verify --random 2
format: 1
seed: 2
brokers: 3
topics:
  red: { replicas: [[1, 3, 2]], min.insync.replicas: 2, unclean.leader.election.enable: false }
config:
  broker.session.timeout.ms: 4000
  broker.heartbeat.interval.ms: 500
  replica.lag.time.max.ms: 4000
  replica.high.watermark.checkpoint.interval.ms: 500
producers:
  all: { request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  none: { acks: "0", request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  once: { retries: 0, request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
consumers:
  reader: { topic: red, group.id: reader, auto.offset.reset: earliest, enable.auto.commit: false }
steps:
  - send: { by: none, to: red, value: r0, partition: 0, flush: true }
  - wait: 2s
  - power-off: 3
  - wait: 500ms
  - send: { by: all, to: red, value: r1, partition: 0, flush: true }
  - wait: 7s
  - mark: after-1-power-off
  - stop: 1
  - wait: 1500ms
  - send: { by: none, to: red, value: r2, partition: 0, flush: true }
  - wait: 2s
  - mark: after-2-stop
  - power-off: 2
  - wait: 7s
  - send: { by: once, to: red, value: r3, partition: 0, flush: true }
  - wait: 1500ms
  - mark: after-3-power-off
  - alter: { topic: red, min.insync.replicas: 2 }
  - wait: 2s
  - send: { by: none, to: red, value: r4, partition: 0, flush: true }
  - wait: 2s
  - mark: after-4-alter
  - start: 1
  - wait: 4s
  - mark: after-5-start
  - power-off: 1
  - wait: 7s
  - mark: after-6-power-off
  - start: 1
  - wait: 4s
  - start: 3
  - wait: 4s
  - start: 2
  - wait: 4s
  - send: { by: all, to: red, value: r5, partition: 0, flush: true }
  - wait: 1500ms
  - poll: { by: reader }
