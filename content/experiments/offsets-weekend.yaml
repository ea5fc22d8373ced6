# Retention deletes the first records while a group is away. auto.offset.reset acts only if the commit is now before the log's start.
format: 1
brokers: 1
topics:
  orders: { replicas: [[1]], retention.ms: 172800000, segment.ms: 43200000 }
producers:
  shop: {}
consumers:
  billing: { topic: orders, auto.offset.reset: $reset, enable.auto.commit: false }
params: { reset: latest, read: 3 }
steps:
  - seek: { by: billing, to: 0 }
  - send: { by: shop, to: orders, key: "k{n}", value: "a{n}", count: 3, flush: true }
  - poll: { by: billing, max: $read }
  - commit: billing
  - close: billing
  - wait: 36h
  - send: { by: shop, to: orders, key: "k{n}", value: "b{n}", count: 2, flush: true }
  - wait: 18h
  - mark: back
  - poll: billing
settle: 3s
expect:
  marks.back.partitions.orders-0.logStartOffset: 3
  marks.back.committed.billing.orders-0: $read
