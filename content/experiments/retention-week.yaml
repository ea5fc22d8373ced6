# Two records some days apart, under the default week of retention.
format: 1
params: { gap: 5d, rest: 4d }
brokers: 1
topics:
  orders: { retention.ms: 604800000, segment.ms: 604800000 }
producers:
  app: {}
steps:
  - send: { by: app, to: orders, value: first, flush: true }
  - wait: $gap
  - send: { by: app, to: orders, value: second, flush: true }
  - wait: $rest
expect:
  sends[result=acked].count: 2
