# Written by: offset-zero verify --random 29
format: 1
seed: 29
brokers: 3
topics:
  red: { replicas: [ [ 1, 2, 3 ] ], min.insync.replicas: 2, unclean.leader.election.enable: false }
config:
  broker.session.timeout.ms: 4000
  broker.heartbeat.interval.ms: 500
  replica.lag.time.max.ms: 4000
  replica.high.watermark.checkpoint.interval.ms: 500
producers:
  one: { acks: "1", request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  once: { retries: 0, request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  all: { request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
consumers:
  reader: { topic: red, group.id: reader, auto.offset.reset: earliest, enable.auto.commit: false }
steps:
  - send: { by: all, to: red, value: r0, partition: 0, flush: true }
  - wait: 1500ms
  - slow: { link: [ 1, 3 ], delay: 200ms }
  - send: { by: all, to: red, value: r1, partition: 0, flush: true }
  - wait: 2s
  - send: { by: one, to: red, value: r2, partition: 0, flush: true }
  - wait: 1500ms
  - poll: { by: reader }
  - mark: after-1-slow
  - kill: 2
  - wait: 7s
  - send: { by: once, to: red, value: r3, partition: 0, flush: true }
  - wait: 1500ms
  - mark: after-2-kill
  - wipe: 3
  - wait: 7s
  - mark: after-3-wipe
  - start: 3
  - wait: 4s
  - send: { by: all, to: red, value: r4, partition: 0, flush: true }
  - wait: 1500ms
  - poll: { by: reader }
  - mark: after-4-start
  - kill: 1
  - wait: 7s
  - send: { by: one, to: red, value: r5, partition: 0, flush: true }
  - wait: 1500ms
  - mark: after-5-kill
  - heal: all
  - wait: 4s
  - start: 1
  - wait: 4s
  - start: 2
  - wait: 4s
  - send: { by: once, to: red, value: r6, partition: 0, flush: true }
  - wait: 1500ms
  - poll: { by: reader }
