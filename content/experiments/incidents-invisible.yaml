# Every broker runs, but the followers can't reach the leader. Under the minimum the watermark stops, so acks=1 goes on
# succeeding while the consumer gets nothing.
format: 1
brokers: 3
config: { replica.lag.time.max.ms: 6000 }
topics:
  orders: { replicas: [[1, 2, 3]], min.insync.replicas: 2 }
producers:
  app: { acks: 1 }
consumers:
  billing: { topic: orders, auto.offset.reset: earliest, auto.commit.interval.ms: 1000 }
steps:
  - send: { by: app, to: orders, key: A, value: o0, flush: true }
  - poll: billing
  - consume: billing
  - cut: [1, 2]
  - cut: [1, 3]
  - send: { by: app, to: orders, key: B, value: o1, flush: true }
  - wait: 13s
  - send: { by: app, to: orders, key: C, value: o2, flush: true }
  - wait: 3s
  - mark: alert
settle: 45s
expect:
  sends.result: [acked, acked, acked]
  consumers.billing.read.value: [o0]
  health.lag.billing: 0
