# Written by: offset-zero verify --random 27
format: 1
seed: 27
brokers: 3
topics:
  red: { replicas: [ [ 2, 1 ] ], min.insync.replicas: 3, unclean.leader.election.enable: true }
  blue: { replicas: [ [ 1, 2, 3 ] ], min.insync.replicas: 2, unclean.leader.election.enable: true }
config:
  broker.session.timeout.ms: 4000
  broker.heartbeat.interval.ms: 500
  replica.lag.time.max.ms: 4000
  replica.high.watermark.checkpoint.interval.ms: 500
producers:
  once: { retries: 0, request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  one: { acks: "1", request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  patient: {}
consumers:
  reader: { topic: red, group.id: reader, auto.offset.reset: earliest, enable.auto.commit: false }
steps:
  - send: { by: one, to: red, value: r0, partition: 0, flush: true }
  - send: { by: one, to: blue, value: r1, partition: 0, flush: true }
  - wait: 1500ms
  - wipe: 3
  - wait: 7s
  - poll: { by: reader }
  - mark: after-1-wipe
  - start: 3
  - wait: 4s
  - mark: after-2-start
  - power-off: 1
  - wait: 7s
  - mark: after-3-power-off
  - cut: [ 2, 3 ]
  - send: { by: one, to: red, value: r2, partition: 0, flush: true }
  - wait: 9s
  - send: { by: patient, to: red, value: r3, partition: 0 }
  - wait: 2s
  - mark: after-4-cut
  - heal: all
  - wait: 4s
  - mark: after-5-heal
  - start: 1
  - wait: 4s
  - send: { by: once, to: red, value: r4, partition: 0, flush: true }
  - wait: 1500ms
  - poll: { by: reader }
