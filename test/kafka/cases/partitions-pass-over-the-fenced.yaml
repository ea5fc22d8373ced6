# New partitions avoid a fenced broker while there are enough others. Where there aren't, it joins the ISR on its return.
format: 1
brokers: 3
topics:
  single: { replicas: [[1]] }
  triple: { replicas: [[1, 2, 3]] }
producers:
  app: {}
steps:
  - stop: 2
  - wait: 2s
  - add-partitions: { topic: single, total: 3 }
  - add-partitions: { topic: triple, total: 2 }
  - wait: 2s
  - send: { by: app, to: triple, partition: 1, value: new, flush: true }
  - wait: 2s
  - mark: grown
  - start: 2
  - wait: 8s
