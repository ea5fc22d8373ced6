# Two groups read one topic. Their ids hash to different partitions of __consumer_offsets, which have one copy each.
format: 1
params: { copies: [[2], [3]], errors: 1 }
variants:
  three-copies: { copies: [[2, 3, 1], [3, 1, 2]], errors: 0 }
brokers: 3
topics:
  orders: { replicas: [[1, 2, 3]], min.insync.replicas: 2 }
  __consumer_offsets: { replicas: $copies }
producers:
  shop: {}
consumers:
  billing: &reader
    topic: orders
    auto.offset.reset: earliest
    enable.auto.commit: false
    default.api.timeout.ms: 8000
  search: *reader
steps:
  - send: { by: shop, to: orders, value: o0, flush: true }
  - poll: { by: search, max: 1 }
  - commit: search
  - poll: { by: billing, max: 1 }
  - commit: billing
  - wait: 2s
  - kill: 3
  - wait: 15s
  - send: { by: shop, to: orders, value: o1, flush: true }
  - poll: { by: search, max: 1 }
  - commit: search
  - poll: { by: billing, max: 1 }
  - commit: billing
  - wait: 1s
expect:
  consumers.*.read.flat.count: 4
  consumers.*[error=TimeoutException].count: $errors
