# A slow follower keeps catching up within the limit. It never leaves the ISR, so every write goes on waiting for it.
format: 1
brokers: 3
config: { replica.lag.time.max.ms: 6000 }
topics:
  orders: { replicas: [[1, 2, 3]], min.insync.replicas: 2 }
producers:
  app: { acks: all }
params: { link: [1, 3], delay: 400ms }
steps:
  - send: { by: app, to: orders, key: A, value: "r{n}", count: 14, every: 2s }
  - wait: 30s
actions:
  - { at: 5s, slow: { link: $link, delay: $delay } }
settle: 10s
expect:
  facts[type=isr-changed].count: 0
  ledger.first.latencyMs: { max: 100 }
  ledger.last.latencyMs: { min: 800 }
  sends.result.distinct: [acked]
