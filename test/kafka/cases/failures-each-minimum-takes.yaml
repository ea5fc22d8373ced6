# With three copies, minimums of one, two and three stay writable through two, one and no failures.
# The application sees a timeout, and the old records can still be read.
format: 1
brokers: 3
config: { broker.session.timeout.ms: 4000, broker.heartbeat.interval.ms: 500 }
topics:
  clicks: { replicas: [[3, 2, 1]] }
  carts: { replicas: [[3, 2, 1]], min.insync.replicas: 2 }
  refunds: { replicas: [[3, 2, 1]], min.insync.replicas: 3 }
producers:
  shop: { request.timeout.ms: 1500, delivery.timeout.ms: 2500 }
consumers:
  finance: { topic: refunds, auto.offset.reset: earliest, enable.auto.commit: false }
steps:
  - send: { by: shop, to: refunds, value: three-up, flush: true }
  - wait: 1s
  - kill: 1
  - wait: 7s
  - send: { by: shop, to: clicks, value: two-up, flush: true }
  - send: { by: shop, to: carts, value: two-up, flush: true }
  - send: { by: shop, to: refunds, value: two-up, flush: true }
  - mark: two-up
  - kill: 2
  - wait: 7s
  - send: { by: shop, to: clicks, value: one-up, flush: true }
  - send: { by: shop, to: carts, value: one-up, flush: true }
  - poll: finance
