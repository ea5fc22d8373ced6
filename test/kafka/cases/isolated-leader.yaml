# A leader that has lost the controller goes on taking acks=1 writes, and gives them up when it returns.
format: 1
brokers: 3
topics:
  rides: { replicas: [[2, 3, 1]], min.insync.replicas: 2 }
producers:
  hasty: { acks: 1 }
steps:
  - send: { by: hasty, to: rides, value: shared, flush: true }
  - wait: 2s
  - isolate: 2
  - wait: 13s
  - send: { by: hasty, to: rides, value: stray, flush: true }
  - wait: 1s
  - mark: two-leaders
  - heal: 2
  - wait: 8s
  - send: { by: hasty, to: rides, value: again, flush: true }
  - wait: 2s
