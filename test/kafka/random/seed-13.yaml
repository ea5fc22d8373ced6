# Written by: offset-zero verify --random 13
format: 1
seed: 13
brokers: 3
topics:
  red: { replicas: [[3, 1]], min.insync.replicas: 2, unclean.leader.election.enable: false }
  blue: { replicas: [[2, 3, 1], [3, 1, 2]], min.insync.replicas: 1, unclean.leader.election.enable: false }
config:
  broker.session.timeout.ms: 4000
  broker.heartbeat.interval.ms: 500
  replica.lag.time.max.ms: 4000
  replica.high.watermark.checkpoint.interval.ms: 500
producers:
  all: { request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  patient: {}
  once: { retries: 0, request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
consumers:
  reader: { topic: red, group.id: reader, auto.offset.reset: earliest, enable.auto.commit: false }
steps:
  - send: { by: patient, to: red, value: r0, partition: 0 }
  - wait: 500ms
  - send: { by: once, to: blue, value: r1, partition: 0, flush: true }
  - send: { by: once, to: blue, value: r2, partition: 1, flush: true }
  - wait: 1500ms
  - slow: { link: [3, 1], delay: 200ms }
  - send: { by: all, to: red, value: r3, partition: 0, flush: true }
  - wait: 2s
  - send: { by: once, to: red, value: r4, partition: 0, flush: true }
  - wait: 1500ms
  - mark: after-1-slow
  - kill: 1
  - wait: 7s
  - send: { by: patient, to: red, value: r5, partition: 0 }
  - wait: 2s
  - poll: { by: reader }
  - mark: after-2-kill
  - cut: [2, 3]
  - send: { by: once, to: blue, value: r6, partition: 1, flush: true }
  - wait: 9s
  - mark: after-3-cut
  - kill: 2
  - wait: 7s
  - send: { by: all, to: red, value: r7, partition: 0, flush: true }
  - wait: 1500ms
  - poll: { by: reader }
  - mark: after-4-kill
  - heal: all
  - wait: 4s
  - send: { by: patient, to: red, value: r8, partition: 0 }
  - wait: 2s
  - mark: after-5-heal
  - start: 2
  - wait: 4s
  - start: 1
  - wait: 4s
  - send: { by: once, to: blue, value: r9, partition: 0, flush: true }
  - wait: 1500ms
  - poll: { by: reader }
