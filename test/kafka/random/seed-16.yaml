# Written by: offset-zero verify --random 16
format: 1
seed: 16
brokers: 3
topics:
  red: { replicas: [[3, 1, 2]], min.insync.replicas: 2, unclean.leader.election.enable: true }
  blue: { replicas: [[1, 3, 2], [3, 1, 2]], min.insync.replicas: 1, unclean.leader.election.enable: false }
config:
  broker.session.timeout.ms: 4000
  broker.heartbeat.interval.ms: 500
  replica.lag.time.max.ms: 4000
  replica.high.watermark.checkpoint.interval.ms: 500
producers:
  none: { acks: "0", request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  one: { acks: "1", request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  patient: {}
consumers:
  reader: { topic: red, group.id: reader, auto.offset.reset: earliest, enable.auto.commit: false }
steps:
  - send: { by: patient, to: red, value: r0, partition: 0 }
  - wait: 500ms
  - send: { by: none, to: blue, value: r1, partition: 0, flush: true }
  - wait: 500ms
  - send: { by: one, to: blue, value: r2, partition: 1, flush: true }
  - wait: 1500ms
  - kill: 3
  - wait: 7s
  - send: { by: one, to: blue, value: r3, partition: 0, flush: true }
  - wait: 1500ms
  - mark: after-1-kill
  - elect: { topic: red, partition: 0, type: unclean }
  - wait: 2s
  - mark: after-2-elect
  - stop: 1
  - wait: 1500ms
  - send: { by: one, to: blue, value: r4, partition: 1, flush: true }
  - wait: 1500ms
  - poll: { by: reader }
  - mark: after-3-stop
  - stop: 2
  - wait: 1500ms
  - mark: after-4-stop
  - start: 1
  - wait: 4s
  - send: { by: none, to: red, value: r5, partition: 0, flush: true }
  - wait: 2s
  - mark: after-5-start
  - start: 2
  - wait: 4s
  - mark: after-6-start
  - slow: { link: [1, 2], delay: 200ms }
  - send: { by: none, to: blue, value: r6, partition: 0, flush: true }
  - wait: 2500ms
  - send: { by: patient, to: blue, value: r7, partition: 1 }
  - wait: 2s
  - mark: after-7-slow
  - drop-response: { to: one }
  - send: { by: one, to: red, value: r8, partition: 0, flush: true }
  - wait: 1500ms
  - send: { by: patient, to: blue, value: r9, partition: 1 }
  - wait: 2s
  - poll: { by: reader }
  - mark: after-8-drop-response
  - heal: all
  - wait: 4s
  - start: 3
  - wait: 4s
  - send: { by: patient, to: red, value: r10, partition: 0 }
  - wait: 2s
  - poll: { by: reader }
