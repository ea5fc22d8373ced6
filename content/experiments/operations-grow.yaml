# A topic with one replica is given more. Its minimum, which the factor had capped, counts from the start of the copy.
format: 1
brokers: 3
topics:
  orders: { replicas: $replicas, min.insync.replicas: $minimum }
producers:
  shop: { retries: 0, acks: $acks }
params: { replicas: [[1]], minimum: 2, acks: all }
steps:
  - send: { by: shop, to: orders, key: A, value: "a{n}", count: 6, size: 600000, flush: true }
  - slow: { link: [1, 2], delay: 400ms }
  - slow: { link: [1, 3], delay: 500ms }
  - wait: 2s
  - mark: before
  - reassign: { topic: orders, replicas: [1, 2, 3] }
  - wait: 2500ms
  - send: { by: shop, to: orders, key: B, value: mid, flush: true }
  - wait: 11s
  - send: { by: shop, to: orders, key: B, value: end, flush: true }
  - wait: 3s
expect:
  sends[result=failed].value: [mid]
  sends[value=mid].error: [NotEnoughReplicasException]
  partitions.orders-0.isr: [1, 2, 3]
