# The topic has three copies, and the group's offsets have one. The broker that holds that one is stopped.
format: 1
brokers: 3
topics:
  orders: { replicas: [[1, 2, 3]], min.insync.replicas: 2 }
  __consumer_offsets: { replicas: $copies, min.insync.replicas: $minimum }
producers:
  shop: {}
consumers:
  ant:
    topic: orders
    group.id: billing
    auto.offset.reset: earliest
    enable.auto.commit: false
    default.api.timeout.ms: 8000
params: { copies: [[3]], minimum: 1, stopped: 3, error: TimeoutException, committed: 1 }
variants:
  three-copies: { copies: [[3, 1, 2]], error: { is: null }, committed: 2 }
steps:
  - send: { by: shop, to: orders, value: o0, flush: true }
  - poll: { by: ant, max: 1 }
  - commit: ant
  - wait: 1s
  - mark: before
  - stop: $stopped
  - wait: 2s
  - send: { by: shop, to: orders, value: o1, flush: true }
  - poll: { by: ant, max: 1 }
  - commit: ant
  - wait: 1s
expect:
  consumers.ant.read.value: [o0, o1]
  consumers.ant.error: $error
  committed.billing.orders-0: $committed
