# Written by: offset-zero verify --random 19
format: 1
seed: 19
brokers: 3
topics:
  red: { replicas: [[1, 2], [2, 3]], min.insync.replicas: 1, unclean.leader.election.enable: false }
  blue: { replicas: [[3, 1, 2]], min.insync.replicas: 3, unclean.leader.election.enable: false }
config:
  broker.session.timeout.ms: 4000
  broker.heartbeat.interval.ms: 500
  replica.lag.time.max.ms: 4000
  replica.high.watermark.checkpoint.interval.ms: 500
producers:
  once: { retries: 0, request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
  patient: {}
  one: { acks: "1", request.timeout.ms: 2000, delivery.timeout.ms: 3000 }
consumers:
  reader: { topic: red, group.id: reader, auto.offset.reset: earliest, enable.auto.commit: false }
steps:
  - send: { by: once, to: red, value: r0, partition: 0, flush: true }
  - send: { by: one, to: red, value: r1, partition: 1, flush: true }
  - send: { by: patient, to: blue, value: r2, partition: 0 }
  - wait: 2s
  - wipe: 1
  - wait: 500ms
  - send: { by: once, to: blue, value: r3, partition: 0, flush: true }
  - wait: 7s
  - send: { by: one, to: blue, value: r4, partition: 0, flush: true }
  - wait: 1500ms
  - mark: after-1-wipe
  - wipe: 3
  - wait: 7s
  - mark: after-2-wipe
  - power-off: 2
  - wait: 7s
  - send: { by: patient, to: red, value: r5, partition: 0 }
  - wait: 2s
  - mark: after-3-power-off
  - start: 2
  - wait: 4s
  - send: { by: one, to: blue, value: r6, partition: 0, flush: true }
  - wait: 1500ms
  - poll: { by: reader }
  - mark: after-4-start
  - power-off: 2
  - wait: 7s
  - poll: { by: reader }
  - mark: after-5-power-off
  - start: 1
  - wait: 4s
  - start: 2
  - wait: 4s
  - start: 3
  - wait: 4s
  - send: { by: one, to: blue, value: r7, partition: 0, flush: true }
  - wait: 1500ms
  - poll: { by: reader }
