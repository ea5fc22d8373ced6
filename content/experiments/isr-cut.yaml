# Under steady writes a follower is cut off. Writes and reads stall until it leaves the ISR; healed, it rejoins.
format: 1
brokers: 3
config: { replica.lag.time.max.ms: 6000 }
topics:
  orders: { replicas: [[1, 2, 3]], min.insync.replicas: 2 }
producers:
  app: { acks: $acks }
consumers:
  billing: { topic: orders, auto.offset.reset: earliest, enable.auto.commit: false }
params: { acks: all, link: [1, 3] }
steps:
  - consume: billing
  - send: { by: app, to: orders, key: A, value: "r{n}", count: 28, every: 1s }
  - wait: 7500ms
  - mark: stalled
  - wait: 9s
  - mark: shrunk
  - wait: 13500ms
actions:
  - { at: 3500ms, cut: $link }
  - { at: 19500ms, heal: $link }
settle: 10s
expect:
  marks.stalled.partitions.orders-0.isr: [1, 2, 3]
  marks.stalled.consumers.billing.read.count: 4
  marks.stalled.health.underReplicated: []
  marks.shrunk.partitions.orders-0.isr: [1, 2]
  partitions.orders-0.isr: [1, 2, 3]
  ledger.latencyMs.max: { min: 4500, max: 9000 }
  ledger.14.latencyMs: { max: 100 }
  sends.result.distinct: [acked]
