# A record takes two fetches from each follower to become visible: one carries it, the next one reports it.
format: 1
brokers: 3
topics:
  orders: { replicas: [[1, 2, 3]] }
producers:
  app: { acks: $acks }
consumers:
  billing: { topic: orders, auto.offset.reset: earliest, enable.auto.commit: false }
params: { acks: all, opening: { consume: billing }, later: [] }
steps:
  - $opening
  - wait: 3s
  - mark: ready
  - wait: 10ms
  - send: { by: app, to: orders, key: A, value: paid }
  - wait: 3s
actions: $later
settle: 2s
expect:
  facts[type=follower-reported].offset: [1, 1]
  facts[type=watermark-advanced].to: [1]
  consumers.billing.read.value: [paid]
