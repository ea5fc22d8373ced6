# The ISR shrinks under the minimum while a write waits. The send fails, and a reader gets the record all the same.
format: 1
brokers: 2
config: { replica.lag.time.max.ms: 4000 }
topics:
  wires: { replicas: [[2, 1]], min.insync.replicas: 2 }
producers:
  teller: { retries: 0, request.timeout.ms: 10000, delivery.timeout.ms: 14000 }
consumers:
  auditor: { topic: wires, auto.offset.reset: earliest, enable.auto.commit: false }
steps:
  - send: { by: teller, to: wires, value: rent, flush: true }
  - wait: 1500ms
  - cut: [2, 1]
  - send: { by: teller, to: wires, value: salary, flush: true }
  - poll: auditor
  - mark: reported-failed
  - heal: [2, 1]
  - wait: 4s
  - poll: auditor
