# A minimum of 1 outlasts either zone, but zone a has two of the three voters. The timeouts are short, for real brokers.
format: 1
brokers: [{ id: 1, rack: a }, { id: 2, rack: a }, { id: 3, rack: b }]
controllers: [1, 2, 3]
config: { replica.lag.time.max.ms: 6000 }
topics:
  orders: { replicas: [[1, 3, 2]], min.insync.replicas: 1 }
producers:
  app: { acks: all, request.timeout.ms: 5000, delivery.timeout.ms: 12000 }
