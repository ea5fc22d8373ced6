# Under the minimum, acks=all is refused, while acks=1 is acknowledged and stays invisible until a follower returns.
format: 1
brokers: 3
topics:
  orders: { replicas: [[1, 2, 3]], min.insync.replicas: $minimum }
producers:
  fast: { acks: 1 }
  safe: { acks: all, retries: 0 }
consumers:
  billing: { topic: orders, auto.offset.reset: earliest, enable.auto.commit: false }
params: { minimum: 2, second: [2] }
steps:
  - send: { by: safe, to: orders, key: A, value: old, flush: true }
  - wait: 1s
  - stop: 3
  - stop: $second
  - wait: 2s
  - send: { by: safe, to: orders, key: B, value: safe, flush: true }
  - send: { by: fast, to: orders, key: C, value: fast, flush: true }
  - poll: billing
  - mark: alone
  - wait: 2s
  - start: $second
  - wait: 5s
  - poll: billing
expect:
  sends.error: [null, NotEnoughReplicasException, null]
  marks.alone.consumers.billing.read.value: [old]
  consumers.billing.read.value: [old, fast]
