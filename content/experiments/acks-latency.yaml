# One follower is far away. Only acks=all makes the producer wait for it; the watermark waits under every setting.
format: 1
brokers: 3
topics:
  orders: { replicas: [[1, 2, 3]], min.insync.replicas: 2 }
producers:
  app: { acks: $acks }
params: { acks: all, delay: 100ms }
variants:
  acks-0: { acks: 0 }
  acks-1: { acks: 1 }
  acks-all: { acks: all }
steps:
  - slow: { link: [1, 3], delay: $delay }
  - send: { by: app, to: orders, key: A, value: paid }
  - wait: 2s
expect:
  facts[type=watermark-advanced].first.atMs: { min: 200 }
  partitions.orders-0.highWatermark: 1
