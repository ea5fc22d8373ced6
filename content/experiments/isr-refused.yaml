# A leader that is left alone in the ISR refuses writes. The producer retries them, and they go through once a follower is back.
format: 1
brokers: 3
topics:
  orders: { replicas: [[1, 2, 3]], min.insync.replicas: 2 }
producers:
  app: { acks: all }
steps:
  - send: { by: app, to: orders, key: A, value: r0 }
  - wait: 3s
  - stop: 3
  - stop: 2
  - wait: 2s
  - send: { by: app, to: orders, key: A, value: r1 }
  - wait: 3s
  - send: { by: app, to: orders, key: A, value: r2 }
  - wait: 4s
  - mark: refused
  - start: 2
  - wait: 8s
  - send: { by: app, to: orders, key: A, value: r3 }
  - wait: 3s
expect:
  marks.refused.sends.result: [acked, pending, pending]
  facts[type=append-refused].first.error: NotEnoughReplicasException
  partitions.orders-0.records.value: [r0, r1, r2, r3]
