# The playground's preset `quorum`. A test keeps the two the same.
format: 1
brokers: [{ id: 1, rack: a }, { id: 2, rack: b }, { id: 3, rack: c }]
controllers: [{ id: 11, rack: a }, { id: 12, rack: a }, { id: 13, rack: b }]
topics:
  orders: { replicas: [[1, 2, 3], [2, 3, 1]], min.insync.replicas: 2 }
producers:
  shop: { acks: all }
consumers:
  billing: { topic: orders, auto.offset.reset: earliest }
steps:
  - consume: billing
  - send: { by: shop, to: orders, key: "k{n}", value: "#{n}", count: 50, every: 1500ms }
  - wait: 90s
