# Written by: offset-zero verify --random 30
format: 1
seed: 30
brokers: 3
topics:
  red: { replicas: [ [ 1, 2, 3 ] ], min.insync.replicas: 2, unclean.leader.election.enable: true }
config:
  broker.session.timeout.ms: 4000
  broker.heartbeat.interval.ms: 500
  replica.lag.time.max.ms: 4000
  replica.high.watermark.checkpoint.interval.ms: 500
producers:
  none: { acks: "0", request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  all: { request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  once: { retries: 0, request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
consumers:
  reader: { topic: red, group.id: reader, auto.offset.reset: earliest, enable.auto.commit: false }
steps:
  - send: { by: none, to: red, value: r0, partition: 0, flush: true }
  - wait: 2s
  - isolate: 1
  - wait: 7s
  - mark: after-1-isolate
  - wipe: 3
  - wait: 7s
  - mark: after-2-wipe
  - stop: 2
  - wait: 1500ms
  - send: { by: all, to: red, value: r1, partition: 0, flush: true }
  - wait: 1500ms
  - mark: after-3-stop
  - start: 2
  - wait: 4s
  - mark: after-4-start
  - kill: 2
  - wait: 7s
  - send: { by: none, to: red, value: r2, partition: 0, flush: true }
  - wait: 2s
  - mark: after-5-kill
  - start: 3
  - wait: 4s
  - mark: after-6-start
  - heal: all
  - wait: 4s
  - start: 2
  - wait: 4s
  - send: { by: none, to: red, value: r3, partition: 0, flush: true }
  - wait: 2s
  - poll: { by: reader }
