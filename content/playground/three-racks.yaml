# The usual advice: three copies on three racks, two of which must have a record.
format: 1
brokers: [{ id: 1, rack: a }, { id: 2, rack: b }, { id: 3, rack: c }]
topics:
  orders: { partitions: 3, replication.factor: 3, min.insync.replicas: 2 }
producers:
  shop: { acks: all }
consumers:
  billing: { topic: orders, auto.offset.reset: earliest }
steps:
  - consume: billing
  - send: { by: shop, to: orders, key: "k{n}", value: "#{n}", count: 80, every: 1500ms }
  - wait: 2m
