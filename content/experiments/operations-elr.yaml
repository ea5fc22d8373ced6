# Both followers are stopped, and the leader loses power. The followers return first, one of them with every record.
format: 1
features: { eligible.leader.replicas.version: $elr }
brokers: 3
config: { broker.session.timeout.ms: 4000, broker.heartbeat.interval.ms: 500 }
topics:
  orders: { replicas: [[1, 2, 3]], min.insync.replicas: $minimum }
producers:
  shop: {}
params: { elr: 0, minimum: 2, fault: { power-off: 1 }, back: 2, other: 3, lost: 1 }
variants:
  with-elr: { elr: 1, lost: 0 }
steps:
  - send: { by: shop, to: orders, key: A, value: paid, flush: true }
  - wait: 2s
  - stop: 3
  - stop: 2
  - wait: 1s
  - mark: alone
  - $fault
  - wait: 7s
  - start: $back
  - wait: 3s
  - mark: follower-back
  - start: $other
  - start: 1
  - wait: 6s
expect:
  ledger[fates=lost].count: $lost
