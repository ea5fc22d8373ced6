# The usual advice, with every copy in one rack.
format: 1
brokers: [{ id: 1, rack: a }, { id: 2, rack: a }, { id: 3, rack: a }]
topics:
  orders: { replicas: [[1, 2, 3]], min.insync.replicas: 2 }
producers:
  app: { acks: all }
