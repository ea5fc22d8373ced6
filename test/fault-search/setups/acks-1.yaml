# The leader answers by itself.
format: 1
brokers: [{ id: 1, rack: a }, { id: 2, rack: b }, { id: 3, rack: c }]
topics:
  orders: { replicas: [[1, 2, 3]], min.insync.replicas: 2 }
producers:
  app: { acks: 1 }
