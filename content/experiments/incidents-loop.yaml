# A member that kept up with single records meets a backlog. It overruns max.poll.interval.ms, rejoins, and starts the same records again.
format: 1
params: { batch: 500, repeated: 5, committed: 1 }
variants:
  small-batches: { batch: 2, repeated: 0, committed: 6 }
brokers: 1
topics:
  orders: {}
producers:
  shop: {}
consumers:
  mailer:
    topic: orders
    auto.offset.reset: earliest
    auto.commit.interval.ms: 1000
    heartbeat.interval.ms: 300
    max.poll.interval.ms: 7000
    max.poll.records: $batch
steps:
  - send: { by: shop, to: orders, value: early, flush: true }
  - poll: { by: mailer, max: 1 }
  - wait: 3s
  - send: { by: shop, to: orders, value: "o{n}", count: 5, flush: true }
  - wait: 1s
  - consume: { by: mailer, every: 2s }
  - wait: 23500ms
expect:
  ledger[fates=read-twice].count: $repeated
  committed.mailer.orders-0: $committed
