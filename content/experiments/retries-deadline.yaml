# The producer gives up while the leader waits for a follower. The send fails, and a reader gets the record all the same.
format: 1
params: { idempotent: true, deadline: 5000 }
brokers: 2
topics:
  orders: { replicas: [[1, 2]] }
producers:
  app: { enable.idempotence: $idempotent, request.timeout.ms: 3000, delivery.timeout.ms: $deadline }
consumers:
  reader: { topic: orders, auto.offset.reset: earliest, enable.auto.commit: false }
steps:
  - send: { by: app, to: orders, key: A, value: new }
  - wait: 2s
  - cut: [1, 2]
  - send: { by: app, to: orders, key: A, value: paid }
  - wait: 10s
  - mark: before-heal
  - heal: all
  - wait: 5s
  - poll: reader
settle: 5s
expect:
  sends.result: [acked, failed]
  sends.last.error: TimeoutException
  consumers.reader.read.value: [new, paid]
