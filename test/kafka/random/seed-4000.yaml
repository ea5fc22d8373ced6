# Written by: offset-zero verify --random 4000
format: 1
seed: 4000
brokers: 3
controllers:
  - 1
  - 2
  - 3
topics:
  red: { replicas: [ [ 3, 2 ] ], min.insync.replicas: 2, unclean.leader.election.enable: false }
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
  - send: { by: none, to: red, value: r0, partition: 0, flush: true }
  - wait: 2s
  - kill: 3
  - wait: 5s
  - wait: 500ms
  - send: { by: once, to: red, value: r1, partition: 0, flush: true }
  - wait: 7s
  - send: { by: one, to: red, value: r2, partition: 0, flush: true }
  - wait: 1500ms
  - reassign: { topic: red, partition: 0, replicas: [ 2, 3, 1 ] }
  - wait: 2s
  - mark: after-1-kill
  - elect: { topic: red, partition: 0, type: unclean }
  - wait: 2s
  - send: { by: once, to: red, value: r3, partition: 0, flush: true }
  - wait: 1500ms
  - reassign: { topic: red, partition: 0, replicas: [ 3 ] }
  - wait: 2s
  - mark: after-2-elect
  - slow: { link: [ 2, 1 ], delay: 200ms }
  - send: { by: one, to: red, value: r4, partition: 0, flush: true }
  - wait: 2s
  - send: { by: one, to: red, value: r5, partition: 0, flush: true }
  - wait: 1500ms
  - reassign: { topic: red, partition: 0, replicas: [ 2 ] }
  - wait: 2s
  - mark: after-3-slow
  - reassign: { topic: red, partition: 0, replicas: null }
  - wait: 2s
  - heal: all
  - wait: 4s
  - start: 3
  - wait: 4s
  - send: { by: one, to: red, value: r6, partition: 0, flush: true }
  - wait: 1500ms
  - poll: { by: reader }
