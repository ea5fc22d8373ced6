# Factor 3, minimum 2 and acks=all outlast one unclean shutdown. After a crash and then a power cut only the last known
# leader can be elected, and two whole copies are cut to its empty log. A flush per write or a minimum of 3 saves it.
format: 1
params: { minimum: 2, flush: 1000000, lost: 2 }
variants:
  flushed: { flush: 1, lost: 0 }
  minimum-3: { minimum: 3, lost: 0 }
brokers: 3
topics:
  orders: { replicas: [[1, 2, 3]], min.insync.replicas: $minimum, flush.messages: $flush }
producers:
  app: { acks: all }
steps:
  - send: { by: app, to: orders, key: A, value: "o{n}", count: 2, flush: true }
  - wait: 2s
  - stop: 3
  - kill: 2
  - wait: 12s
  - power-off: 1
  - wait: 12s
  - start: 2
  - start: 3
  - wait: 4s
  - mark: no-leader
  - start: 1
  - wait: 6s
expect:
  sends.result: [acked, acked]
  ledger[fates=lost].count: $lost
  partitions.orders-0.isr: [1, 2, 3]
