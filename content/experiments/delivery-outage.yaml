# A shop saves each order and then sends it without waiting, while the partition is away.
format: 1
brokers: 2
topics:
  orders: { replicas: [[2]] }
producers:
  shop: {}
params: { meanwhile: { crash-producer: shop }, outage: 2s }
steps:
  - mark: order-o1
  - send: { by: shop, to: orders, key: A, value: o1, flush: true }
  - stop: 2
  - wait: 2s
  - mark: order-o2
  - send: { by: shop, to: orders, key: B, value: o2 }
  - wait: 2s
  - $meanwhile
  - wait: 2s
  - mark: order-o3
  - send: { by: shop, to: orders, key: C, value: o3 }
  - wait: $outage
  - start: 2
  - wait: 8s
expect:
  partitions.orders-0.records.value: [o1, o3]
