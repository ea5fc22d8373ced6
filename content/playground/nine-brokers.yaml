# Three topics that are protected to different degrees.
format: 1
brokers:
  - { id: 1, rack: a }
  - { id: 2, rack: a }
  - { id: 3, rack: a }
  - { id: 4, rack: b }
  - { id: 5, rack: b }
  - { id: 6, rack: b }
  - { id: 7, rack: c }
  - { id: 8, rack: c }
  - { id: 9, rack: c }
topics:
  orders: { replicas: [[1, 4, 7], [5, 8, 2], [9, 3, 6]], min.insync.replicas: 2 }
  payments: { replicas: [[4, 8, 3], [7, 2, 6]], min.insync.replicas: 3 }
  clicks: { replicas: [[2, 9], [6, 1]], unclean.leader.election.enable: true }
producers:
  shop: { acks: all }
  tracker: { acks: 1 }
consumers:
  billing: { topic: orders, auto.offset.reset: earliest }
  stats: { topic: clicks, auto.offset.reset: earliest }
steps:
  - consume: billing
  - consume: stats
  - send: { by: shop, to: orders, key: "k{n}", value: "o{n}", count: 60, every: 2s }
  - send: { by: shop, to: payments, key: "k{n}", value: "p{n}", count: 30, every: 4s }
  - send: { by: tracker, to: clicks, key: "u{n}", value: "c{n}", count: 60, every: 2s }
  - wait: 2m
