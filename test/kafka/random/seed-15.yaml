# Written by: offset-zero verify --random 15
format: 1
seed: 15
brokers: 3
topics:
  red: { replicas: [[2, 3, 1]], min.insync.replicas: 2, unclean.leader.election.enable: false }
  blue: { replicas: [[1, 3], [1, 2]], min.insync.replicas: 1, unclean.leader.election.enable: true }
config:
  broker.session.timeout.ms: 4000
  broker.heartbeat.interval.ms: 500
  replica.lag.time.max.ms: 4000
  replica.high.watermark.checkpoint.interval.ms: 500
producers:
  once: { retries: 0, request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  none: { acks: "0", request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  patient: {}
consumers:
  reader: { topic: red, group.id: reader, auto.offset.reset: earliest, enable.auto.commit: false }
steps:
  - send: { by: once, to: red, value: r0, partition: 0, flush: true }
  - send: { by: once, to: blue, value: r1, partition: 0, flush: true }
  - send: { by: patient, to: blue, value: r2, partition: 1 }
  - wait: 2s
  - drop-response: { to: once }
  - send: { by: once, to: red, value: r3, partition: 0, flush: true }
  - wait: 1500ms
  - send: { by: patient, to: red, value: r4, partition: 0 }
  - wait: 2s
  - poll: { by: reader }
  - mark: after-1-drop-response
  - cut: [2, 1]
  - send: { by: patient, to: red, value: r5, partition: 0 }
  - wait: 9500ms
  - mark: after-2-cut
  - elect: { topic: red, partition: 0, type: preferred }
  - wait: 2s
  - send: { by: once, to: blue, value: r6, partition: 1, flush: true }
  - wait: 1500ms
  - mark: after-3-elect
  - heal: all
  - wait: 4s
  - send: { by: once, to: blue, value: r7, partition: 0, flush: true }
  - wait: 1500ms
  - mark: after-4-heal
  - kill: 3
  - wait: 7s
  - poll: { by: reader }
  - mark: after-5-kill
  - start: 3
  - wait: 4s
  - send: { by: once, to: red, value: r8, partition: 0, flush: true }
  - wait: 1500ms
  - poll: { by: reader }
  - mark: after-6-start
  - send: { by: patient, to: red, value: r9, partition: 0 }
  - wait: 2s
  - poll: { by: reader }
