# A leader that hears from nobody but its clients doesn't know that it was replaced. It confirms acks=1, and can't confirm acks=all.
format: 1
brokers: 3
topics:
  orders: { replicas: [[1, 2, 3]], min.insync.replicas: 2 }
producers:
  fast: { acks: $acks }
  safe: { acks: all }
params: { acks: 1, isolated: 1 }
steps:
  - send: { by: fast, to: orders, key: A, value: new, flush: true }
  - wait: 2s
  - isolate: $isolated
  - wait: 13s
  - send: { by: fast, to: orders, key: B, value: click }
  - wait: 1s
  - send: { by: safe, to: orders, key: C, value: paid }
  - wait: 2s
  - mark: two-leaders
  - heal: $isolated
  - wait: 10s
expect:
  marks.two-leaders.partitions.orders-0.leader: 2
  marks.two-leaders.sends.result: [acked, acked, pending]
  sends.result: [acked, acked, acked]
  ledger[fates=lost].value: [click]
