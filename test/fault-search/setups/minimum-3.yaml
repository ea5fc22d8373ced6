# Every copy is needed for a write.
format: 1
brokers: [{ id: 1, rack: a }, { id: 2, rack: b }, { id: 3, rack: c }]
topics:
  orders: { replicas: [[1, 2, 3]], min.insync.replicas: 3 }
producers:
  app: { acks: all }
