# Written by: offset-zero verify --random 3
format: 1
seed: 3
brokers: 3
topics:
  red: { replicas: [[1, 3, 2], [3, 2, 1]], min.insync.replicas: 3, unclean.leader.election.enable: true }
  blue: { replicas: [[3, 1, 2]], min.insync.replicas: 1, unclean.leader.election.enable: true }
config:
  broker.session.timeout.ms: 4000
  broker.heartbeat.interval.ms: 500
  replica.lag.time.max.ms: 4000
  replica.high.watermark.checkpoint.interval.ms: 500
producers:
  none: { acks: "0", request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  one: { acks: "1", request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  all: { request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
consumers:
  reader: { topic: red, group.id: reader, auto.offset.reset: earliest, enable.auto.commit: false }
steps:
  - send: { by: all, to: red, value: r0, partition: 0, flush: true }
  - send: { by: none, to: red, value: r1, partition: 1, flush: true }
  - wait: 500ms
  - send: { by: all, to: blue, value: r2, partition: 0, flush: true }
  - wait: 1500ms
  - wipe: 1
  - wait: 7s
  - send: { by: all, to: red, value: r3, partition: 1, flush: true }
  - wait: 1500ms
  - mark: after-1-wipe
  - kill: 2
  - wait: 500ms
  - send: { by: one, to: blue, value: r4, partition: 0, flush: true }
  - wait: 7s
  - send: { by: one, to: blue, value: r5, partition: 0, flush: true }
  - wait: 1500ms
  - mark: after-2-kill
  - power-off: 3
  - wait: 7s
  - mark: after-3-power-off
  - elect: { topic: blue, partition: 0, type: unclean }
  - wait: 2s
  - mark: after-4-elect
  - start: 3
  - wait: 4s
  - mark: after-5-start
  - start: 1
  - wait: 4s
  - send: { by: one, to: red, value: r6, partition: 0, flush: true }
  - wait: 1500ms
  - mark: after-6-start
  - start: 2
  - wait: 4s
  - send: { by: one, to: red, value: r7, partition: 0, flush: true }
  - wait: 1500ms
  - poll: { by: reader }
