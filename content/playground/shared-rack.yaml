# Sound settings, and a placement that ignores the racks.
format: 1
brokers:
  - { id: 1, rack: a }
  - { id: 2, rack: a }
  - { id: 3, rack: a }
  - { id: 4, rack: b }
  - { id: 5, rack: b }
  - { id: 6, rack: c }
topics:
  payments: { replicas: [[1, 2, 3], [4, 5, 6], [6, 1, 4]], min.insync.replicas: 2 }
producers:
  checkout: { acks: all }
steps:
  - send: { by: checkout, to: payments, key: "k{n}", value: "#{n}", count: 80, every: 1500ms }
  - wait: 2m
