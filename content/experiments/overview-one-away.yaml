# One service is away, and the other reads the next order all the same.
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
params: { fault: { close: stock }, reader: billing }
steps:
  - send: { by: shop, to: orders, key: A, value: book, flush: true }
  - poll: { by: billing, max: 1 }
  - poll: { by: stock, max: 1 }
  - $fault
  - wait: 1s
  - mark: broken
  - send: { by: shop, to: orders, key: B, value: lamp }
  - wait: 2s
  - poll: { by: $reader, max: 1 }
expect:
  sends.result: [acked, acked]
  consumers.billing.read.value: [book, lamp]
