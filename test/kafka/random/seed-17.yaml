# Written by: offset-zero verify --random 17
format: 1
seed: 17
brokers: 3
topics:
  red: { replicas: [[2, 1, 3], [1, 3, 2]], min.insync.replicas: 2, unclean.leader.election.enable: true }
  blue: { replicas: [[3, 2, 1], [2, 3, 1]], min.insync.replicas: 1, unclean.leader.election.enable: true }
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
  - send: { by: all, to: red, value: r0, partition: 0, flush: true }
  - send: { by: all, to: red, value: r1, partition: 1, flush: true }
  - send: { by: all, to: blue, value: r2, partition: 0, flush: true }
  - send: { by: none, to: blue, value: r3, partition: 1, flush: true }
  - wait: 2s
  - stop: 2
  - wait: 1500ms
  - mark: after-1-stop
  - start: 2
  - wait: 4s
  - mark: after-2-start
  - wipe: 1
  - wait: 7s
  - send: { by: once, to: blue, value: r4, partition: 1, flush: true }
  - wait: 1500ms
  - mark: after-3-wipe
  - kill: 2
  - wait: 7s
  - send: { by: none, to: blue, value: r5, partition: 0, flush: true }
  - wait: 2s
  - mark: after-4-kill
  - start: 2
  - wait: 4s
  - send: { by: none, to: blue, value: r6, partition: 1, flush: true }
  - wait: 2s
  - mark: after-5-start
  - power-off: 3
  - wait: 7s
  - send: { by: all, to: red, value: r7, partition: 0, flush: true }
  - wait: 1500ms
  - mark: after-6-power-off
  - start: 1
  - wait: 4s
  - start: 3
  - wait: 4s
  - send: { by: all, to: blue, value: r8, partition: 1, flush: true }
  - wait: 1500ms
  - poll: { by: reader }
