# The producer trusts the leader alone.
format: 1
brokers: 3
topics:
  orders: { replicas: [[1, 2, 3]] }
producers:
  shop: { acks: 1 }
consumers:
  billing: { topic: orders, auto.offset.reset: earliest }
steps:
  - consume: billing
  - send: { by: shop, to: orders, key: "k{n}", value: "#{n}", count: 60, every: 2s }
  - wait: 2m
