# Nothing happens until the user makes it.
format: 1
brokers: 1
topics:
  events: { partitions: 1 }
producers:
  app: {}
