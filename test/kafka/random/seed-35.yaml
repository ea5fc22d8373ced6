# Written by: offset-zero verify --random 35
format: 1
seed: 35
brokers: 3
topics:
  red: { replicas: [ [ 3, 2 ] ], min.insync.replicas: 2, unclean.leader.election.enable: false }
  blue: { replicas: [ [ 3, 2, 1 ] ], min.insync.replicas: 3, unclean.leader.election.enable: false }
config:
  broker.session.timeout.ms: 4000
  broker.heartbeat.interval.ms: 500
  replica.lag.time.max.ms: 4000
  replica.high.watermark.checkpoint.interval.ms: 500
producers:
  all: { request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  once: { retries: 0, request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  none: { acks: "0", request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
consumers:
  reader: { topic: red, group.id: reader, auto.offset.reset: earliest, enable.auto.commit: false }
steps:
  - send: { by: once, to: red, value: r0, partition: 0, flush: true }
  - send: { by: once, to: blue, value: r1, partition: 0, flush: true }
  - wait: 1500ms
  - wipe: 3
  - wait: 7s
  - send: { by: all, to: red, value: r2, partition: 0, flush: true }
  - wait: 1500ms
  - poll: { by: reader }
  - mark: after-1-wipe
  - drop-response: { to: once }
  - send: { by: once, to: blue, value: r3, partition: 0, flush: true }
  - wait: 1500ms
  - mark: after-2-drop-response
  - isolate: 2
  - wait: 7s
  - send: { by: once, to: red, value: r4, partition: 0, flush: true }
  - wait: 1500ms
  - mark: after-3-isolate
  - kill: 1
  - wait: 7s
  - send: { by: all, to: blue, value: r5, partition: 0, flush: true }
  - wait: 1500ms
  - poll: { by: reader }
  - mark: after-4-kill
  - heal: all
  - wait: 4s
  - send: { by: none, to: red, value: r6, partition: 0, flush: true }
  - wait: 2s
  - mark: after-5-heal
  - start: 3
  - wait: 4s
  - start: 1
  - wait: 4s
  - send: { by: all, to: blue, value: r7, partition: 0, flush: true }
  - wait: 1500ms
  - poll: { by: reader }
