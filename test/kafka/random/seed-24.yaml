# Written by: offset-zero verify --random 24
format: 1
seed: 24
brokers: 3
topics:
  red: { replicas: [[3, 2, 1]], min.insync.replicas: 1, unclean.leader.election.enable: false }
  blue: { replicas: [[1, 3, 2]], min.insync.replicas: 2, unclean.leader.election.enable: false }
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
  - send: { by: all, to: blue, value: r1, partition: 0, flush: true }
  - wait: 1500ms
  - kill: 1
  - wait: 7s
  - send: { by: none, to: blue, value: r2, partition: 0, flush: true }
  - wait: 2s
  - mark: after-1-kill
  - drop-response: { to: once }
  - send: { by: once, to: red, value: r3, partition: 0, flush: true }
  - wait: 1500ms
  - send: { by: once, to: blue, value: r4, partition: 0, flush: true }
  - wait: 1500ms
  - poll: { by: reader }
  - mark: after-2-drop-response
  - wipe: 2
  - wait: 7s
  - send: { by: none, to: blue, value: r5, partition: 0, flush: true }
  - wait: 2s
  - mark: after-3-wipe
  - wipe: 3
  - wait: 500ms
  - send: { by: none, to: blue, value: r6, partition: 0, flush: true }
  - wait: 7500ms
  - send: { by: none, to: red, value: r7, partition: 0, flush: true }
  - wait: 2s
  - poll: { by: reader }
  - mark: after-4-wipe
  - start: 2
  - wait: 4s
  - send: { by: all, to: blue, value: r8, partition: 0, flush: true }
  - wait: 1500ms
  - mark: after-5-start
  - start: 1
  - wait: 4s
  - start: 3
  - wait: 4s
  - send: { by: none, to: blue, value: r9, partition: 0, flush: true }
  - wait: 2s
  - poll: { by: reader }
