# Written by: offset-zero verify --random 7
format: 1
seed: 7
brokers: 3
topics:
  red: { replicas: [[2, 3]], min.insync.replicas: 2, unclean.leader.election.enable: true }
  blue: { replicas: [[2, 3, 1], [1, 3, 2]], min.insync.replicas: 1, unclean.leader.election.enable: true }
config:
  broker.session.timeout.ms: 4000
  broker.heartbeat.interval.ms: 500
  replica.lag.time.max.ms: 4000
  replica.high.watermark.checkpoint.interval.ms: 500
producers:
  one: { acks: "1", request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  none: { acks: "0", request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  once: { retries: 0, request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
consumers:
  reader: { topic: red, group.id: reader, auto.offset.reset: earliest, enable.auto.commit: false }
steps:
  - send: { by: once, to: red, value: r0, partition: 0, flush: true }
  - send: { by: none, to: blue, value: r1, partition: 0, flush: true }
  - wait: 500ms
  - send: { by: one, to: blue, value: r2, partition: 1, flush: true }
  - wait: 1500ms
  - drop-response: { to: one }
  - send: { by: one, to: red, value: r3, partition: 0, flush: true }
  - wait: 1500ms
  - send: { by: one, to: blue, value: r4, partition: 0, flush: true }
  - wait: 1500ms
  - mark: after-1-drop-response
  - power-off: 2
  - wait: 7s
  - send: { by: once, to: red, value: r5, partition: 0, flush: true }
  - wait: 1500ms
  - mark: after-2-power-off
  - kill: 3
  - wait: 7s
  - mark: after-3-kill
  - power-off: 1
  - wait: 500ms
  - send: { by: one, to: red, value: r6, partition: 0, flush: true }
  - wait: 7s
  - send: { by: once, to: red, value: r7, partition: 0, flush: true }
  - wait: 1500ms
  - poll: { by: reader }
  - mark: after-4-power-off
  - start: 3
  - wait: 4s
  - mark: after-5-start
  - start: 1
  - wait: 4s
  - send: { by: once, to: red, value: r8, partition: 0, flush: true }
  - wait: 1500ms
  - poll: { by: reader }
  - mark: after-6-start
  - start: 2
  - wait: 4s
  - send: { by: once, to: blue, value: r9, partition: 0, flush: true }
  - wait: 1500ms
  - poll: { by: reader }
