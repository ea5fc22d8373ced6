# Two stale replicas are up and the partition is offline. A forced election takes the first in the assignment, which has the shorter log.
format: 1
brokers: 3
topics:
  orders: { replicas: [$order], min.insync.replicas: 1 }
producers:
  app: { acks: all }
params: { order: [1, 2, 3], choice: { elect: { topic: orders, type: unclean } } }
steps:
  - send: { by: app, to: orders, key: A, value: new, flush: true }
  - wait: 1s
  - stop: 2
  - send: { by: app, to: orders, key: B, value: paid, flush: true }
  - wait: 1s
  - stop: 3
  - send: { by: app, to: orders, key: C, value: sent, flush: true }
  - kill: 1
  - wait: 13s
  - start: [2, 3]
  - wait: 3s
  - mark: offline
  - $choice
  - wait: 5s
  - mark: chosen
  - start: 1
  - wait: 5s
  - send: { by: app, to: orders, key: D, value: next, flush: true }
  - wait: 2s
expect:
  marks.offline.partitions.orders-0.leader: null
  marks.offline.partitions.orders-0.replicas.2.logEndOffset: 1
  marks.offline.partitions.orders-0.replicas.3.logEndOffset: 2
  facts[type=leader-elected][basis=unclean].leader: [2]
  sends.result: [acked, acked, acked, acked]
  ledger[fates=lost].value: [paid, sent]
