# One event fails and is passed to a retry topic. Its own partition moves on meanwhile.
format: 1
brokers: 1
topics:
  orders: {}
  orders-retry: {}
producers:
  shop: {}
  handler: {}
consumers:
  main: { topic: orders, auto.offset.reset: earliest, enable.auto.commit: false }
  retry: { topic: orders-retry, auto.offset.reset: earliest, enable.auto.commit: false }
params: { done: 1, key: A, value: paid, rest: 3 }
steps:
  - send: { by: shop, to: orders, key: A, value: new, flush: true }
  - send: { by: shop, to: orders, key: A, value: paid, flush: true }
  - send: { by: shop, to: orders, key: B, value: new, flush: true }
  - send: { by: shop, to: orders, key: B, value: paid, flush: true }
  - send: { by: shop, to: orders, key: A, value: refund, flush: true }
  - poll: { by: main, max: $done }
  - commit: main
  - poll: { by: main, max: 1, process: false }
  - wait: 1s
  - mark: failed
  - send: { by: handler, to: orders-retry, key: $key, value: $value, flush: true }
  - process: main
  - commit: main
  - wait: 1s
  - mark: passed-on
  - poll: { by: main, max: $rest }
  - commit: main
  - wait: 2s
  - mark: moved-on
  - poll: { by: retry, max: 1 }
  - commit: retry
  - wait: 1s
expect:
  marks.moved-on.health.lag.main: 0
  consumers.retry.read.count: 1
