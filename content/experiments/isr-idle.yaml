# A cut-off follower of a quiet partition misses nothing, so it stays in the ISR. The first write ends that.
format: 1
brokers: 3
config: { replica.lag.time.max.ms: 6000 }
topics:
  orders: { replicas: [[1, 2, 3]], min.insync.replicas: 2 }
producers:
  app: { acks: all }
params:
  link: [1, 3]
  silence: 14s
  opening: { send: { by: app, to: orders, key: A, value: new } }
steps:
  - $opening
  - wait: 2s
  - cut: $link
  - wait: $silence
  - mark: quiet
  - send: { by: app, to: orders, key: A, value: paid }
  - wait: 6s
settle: 10s
expect:
  marks.quiet.partitions.orders-0.isr: [1, 2, 3]
  partitions.orders-0.isr: [1, 2]
  ledger.last.latencyMs: { max: 3200 }
