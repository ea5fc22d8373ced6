# A leader dies with requests unanswered. Without idempotence each failed batch goes to the front of its queue,
# which reverses them, unless only one was in flight. The cut holds the requests open for seconds, clear of any race.
# `asked` is the topic that a quiz asks about.
format: 1
params: { count: 3, asked: five, every: 1s }
brokers: 2
topics:
  five: { replicas: [[1, 2]] }
  one: { replicas: [[1, 2]] }
  idem: { replicas: [[1, 2]] }
producers:
  five: { enable.idempotence: false, max.in.flight.requests.per.connection: 5 }
  one: { enable.idempotence: false, max.in.flight.requests.per.connection: 1 }
  idem: { enable.idempotence: true, max.in.flight.requests.per.connection: 5 }
steps:
  - cut: [1, 2]
  - wait: 1s
  - send: { by: five, to: five, key: A, value: "a{n}", count: $count, every: $every }
  - send: { by: one, to: one, key: B, value: "b{n}", count: $count, every: $every }
  - send: { by: idem, to: idem, key: C, value: "c{n}", count: $count, every: $every }
  - wait: 5s
  - kill: 1
  - wait: 15s
expect:
  sends[result=acked].count: 9
  partitions.five-0.replicas.2.records.value: [a2, a1, a0]
  partitions.one-0.replicas.2.records.value: [b0, b1, b2]
  partitions.idem-0.replicas.2.records.value: [c0, c1, c2]
