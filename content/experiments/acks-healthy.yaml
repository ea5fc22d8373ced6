# One record reaches the leader, then both followers. The watermark passes it, and only then is it acknowledged.
format: 1
brokers: 3
topics:
  orders: { replicas: [[1, 2, 3]], min.insync.replicas: $minimum }
producers:
  app: {}
params: { minimum: 2 }
steps:
  - send: { by: app, to: orders, key: A, value: paid }
  - wait: 2s
settle: 20s
expect:
  facts[type=send-acked].holders: [[1, 2, 3]]
  partitions.orders-0.highWatermark: 1
