# A replica from outside the ISR may lead.
format: 1
brokers: [{ id: 1, rack: a }, { id: 2, rack: b }, { id: 3, rack: c }]
topics:
  orders: { replicas: [[1, 2, 3]], min.insync.replicas: 1, unclean.leader.election.enable: true }
producers:
  app: { acks: all }
