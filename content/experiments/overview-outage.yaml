# The shop depends on Kafka and not on the services: only a stopped broker leaves its order unanswered.
format: 1
brokers: 1
config: { broker.session.timeout.ms: 4000, broker.heartbeat.interval.ms: 500 }
topics:
  orders: { replicas: [[1]] }
producers:
  shop: {}
consumers:
  billing: { topic: orders, auto.offset.reset: earliest, enable.auto.commit: false }
  stock: { topic: orders, auto.offset.reset: earliest, enable.auto.commit: false }
params: { fault: { stop: 1 } }
steps:
  - send: { by: shop, to: orders, key: A, value: book, flush: true }
  - poll: { by: billing, max: 1 }
  - poll: { by: stock, max: 1 }
  - $fault
  - wait: 1s
  - mark: broken
  - send: { by: shop, to: orders, key: B, value: lamp }
  - wait: 2s
  - mark: ordered
settle: 15s
expect:
  sends.result: [acked, pending]
