# Leadership moves by plan and three producers write to the old leader. The one with acks=0 never hears the refusal.
format: 1
brokers: 2
topics:
  orders: { replicas: [[1, 2]] }
producers:
  zero: { acks: 0 }
  one: { acks: 1 }
  all: { acks: all }
steps:
  - stop: 1
  - wait: 2s
  - send: { by: zero, to: orders, key: A, value: a0, flush: true }
  - wait: 1s
  - send: { by: one, to: orders, key: B, value: b0, flush: true }
  - send: { by: all, to: orders, key: C, value: c0, flush: true }
  - start: 1
  - wait: 5s
  - elect: { topic: orders, type: preferred }
  - wait: 2s
  - send: { by: zero, to: orders, key: A, value: a1, flush: true }
  - send: { by: one, to: orders, key: B, value: b1, flush: true }
  - send: { by: all, to: orders, key: C, value: c1, flush: true }
  - wait: 2s
expect:
  ledger[fates=lost].value: [a1]
  sends[result=failed].count: 0
