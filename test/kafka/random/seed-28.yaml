# Written by: offset-zero verify --random 28
format: 1
seed: 28
brokers: 3
topics:
  red: { replicas: [ [ 1, 2 ] ], min.insync.replicas: 3, unclean.leader.election.enable: false }
config:
  broker.session.timeout.ms: 4000
  broker.heartbeat.interval.ms: 500
  replica.lag.time.max.ms: 4000
  replica.high.watermark.checkpoint.interval.ms: 500
producers:
  patient: {}
  none: { acks: "0", request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  once: { retries: 0, request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
consumers:
  reader: { topic: red, group.id: reader, auto.offset.reset: earliest, enable.auto.commit: false }
steps:
  - send: { by: none, to: red, value: r0, partition: 0, flush: true }
  - wait: 2s
  - cut: [ 1, 2 ]
  - send: { by: once, to: red, value: r1, partition: 0, flush: true }
  - wait: 9s
  - send: { by: none, to: red, value: r2, partition: 0, flush: true }
  - wait: 2s
  - poll: { by: reader }
  - mark: after-1-cut
  - stop: 1
  - wait: 1500ms
  - mark: after-2-stop
  - kill: 3
  - wait: 7s
  - send: { by: none, to: red, value: r3, partition: 0, flush: true }
  - wait: 2s
  - mark: after-3-kill
  - heal: all
  - wait: 4s
  - mark: after-4-heal
  - start: 1
  - wait: 4s
  - send: { by: once, to: red, value: r4, partition: 0, flush: true }
  - wait: 1500ms
  - poll: { by: reader }
  - mark: after-5-start
  - start: 3
  - wait: 4s
  - mark: after-6-start
  - send: { by: none, to: red, value: r5, partition: 0, flush: true }
  - wait: 2s
  - poll: { by: reader }
