# Two members share a topic, and a slow reader has it to itself.
format: 1
brokers: 3
topics:
  orders: { partitions: 4, replication.factor: 3, min.insync.replicas: 2 }
producers:
  shop: {}
consumers:
  billing-1: { topic: orders, group.id: billing, auto.offset.reset: earliest }
  billing-2: { topic: orders, group.id: billing, auto.offset.reset: earliest }
  audit: { topic: orders, auto.offset.reset: earliest }
steps:
  - consume: billing-1
  - consume: billing-2
  - consume: { by: audit, every: 2500ms }
  - send: { by: shop, to: orders, key: "k{n}", value: "#{n}", count: 80, every: 1500ms }
  - wait: 2m
