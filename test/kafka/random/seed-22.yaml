# Written by: offset-zero verify --random 22
format: 1
seed: 22
brokers: 2
topics:
  red: { replicas: [[2, 1], [1, 2]], min.insync.replicas: 1, unclean.leader.election.enable: true }
  blue: { replicas: [[1, 2]], min.insync.replicas: 2, unclean.leader.election.enable: false }
config:
  broker.session.timeout.ms: 4000
  broker.heartbeat.interval.ms: 500
  replica.lag.time.max.ms: 4000
  replica.high.watermark.checkpoint.interval.ms: 500
producers:
  none: { acks: "0", request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  once: { retries: 0, request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  patient: {}
consumers:
  reader: { topic: red, group.id: reader, auto.offset.reset: earliest, enable.auto.commit: false }
steps:
  - send: { by: none, to: red, value: r0, partition: 0, flush: true }
  - wait: 500ms
  - send: { by: none, to: red, value: r1, partition: 1, flush: true }
  - wait: 500ms
  - send: { by: patient, to: blue, value: r2, partition: 0 }
  - wait: 2s
  - isolate: 2
  - wait: 7s
  - send: { by: patient, to: blue, value: r3, partition: 0 }
  - wait: 2s
  - poll: { by: reader }
  - mark: after-1-isolate
  - kill: 1
  - wait: 7s
  - send: { by: none, to: blue, value: r4, partition: 0, flush: true }
  - wait: 2s
  - mark: after-2-kill
  - heal: all
  - wait: 4s
  - mark: after-3-heal
  - elect: { topic: red, partition: 0, type: unclean }
  - wait: 2s
  - send: { by: patient, to: blue, value: r5, partition: 0 }
  - wait: 2s
  - poll: { by: reader }
  - mark: after-4-elect
  - kill: 2
  - wait: 500ms
  - send: { by: once, to: red, value: r6, partition: 1, flush: true }
  - wait: 7s
  - send: { by: patient, to: blue, value: r7, partition: 0 }
  - wait: 2s
  - mark: after-5-kill
  - start: 1
  - wait: 4s
  - start: 2
  - wait: 4s
  - send: { by: none, to: blue, value: r8, partition: 0, flush: true }
  - wait: 2s
  - poll: { by: reader }
