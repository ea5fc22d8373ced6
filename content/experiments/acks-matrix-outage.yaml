# Three topics differ only in their minimum. Leaders crash in turn; then each topic is written to and read.
# The timeouts are short so that the run is.
format: 1
brokers: 3
config: { broker.session.timeout.ms: 4000, broker.heartbeat.interval.ms: 500 }
topics:
  min1: { replicas: [[1, 2, 3]], min.insync.replicas: 1 }
  min2: { replicas: [[1, 2, 3]], min.insync.replicas: 2 }
  min3: { replicas: [[1, 2, 3]], min.insync.replicas: 3 }
producers:
  app: { acks: all, request.timeout.ms: 3000, delivery.timeout.ms: 4000 }
consumers:
  reader1: { topic: min1, auto.offset.reset: earliest, enable.auto.commit: false }
  reader2: { topic: min2, auto.offset.reset: earliest, enable.auto.commit: false }
  reader3: { topic: min3, auto.offset.reset: earliest, enable.auto.commit: false }
params: { first: [1], second: [], writable: [min1, min2] }
variants:
  none: { first: [], writable: [min1, min2, min3] }
  one: {}
  two: { second: [2], writable: [min1] }
steps:
  - send: { by: app, to: min1, key: A, value: old, flush: true }
  - send: { by: app, to: min2, key: A, value: old, flush: true }
  - send: { by: app, to: min3, key: A, value: old, flush: true }
  - wait: 2s
  - kill: $first
  - wait: 7s
  - kill: $second
  - wait: 7s
  - send: { by: app, to: min1, key: B, value: new, flush: true }
  - send: { by: app, to: min2, key: B, value: new, flush: true }
  - send: { by: app, to: min3, key: B, value: new, flush: true }
  - poll: reader1
  - poll: reader2
  - poll: reader3
expect:
  ledger[value=new][result=acked].topic: $writable
  ledger[value=old][fates=read].count: 3
