# Controllers die, and writes go on. Then a broker dies: without a majority nothing is repaired until a controller returns.
format: 1
params: { voters: [11, 12, 13], first: [11, 12], next: 3, later: [], acks: all, minIsr: 2, third: pending, last: pending, leader: 1 }
variants:
  active: { first: [11], next: 1, third: acked, last: acked, leader: 2 }
  returns: { later: [{ at: 34s, start: 11 }], last: acked }
config: { replica.lag.time.max.ms: 10000 }
brokers: 3
controllers: $voters
topics:
  orders: { replicas: [[1, 2, 3]], min.insync.replicas: $minIsr }
producers:
  app: { acks: $acks }
steps:
  - send: { by: app, to: orders, key: A, value: o1, flush: true }
  - wait: 2s
  - mark: healthy
  - kill: $first
  - wait: 500ms
  - send: { by: app, to: orders, key: B, value: o2 }
  - wait: 9s
  - mark: controllers-down
  - kill: $next
  - wait: 1s
  - send: { by: app, to: orders, key: C, value: o3 }
  - wait: 20s
  - mark: broker-down
actions: $later
settle: 20s
expect:
  marks.controllers-down.sends.result: [acked, acked]
  marks.broker-down.sends.last.result: $third
  marks.broker-down.partitions.orders-0.leader: $leader
  sends.last.result: $last
  ledger[fates=lost].count: 0
