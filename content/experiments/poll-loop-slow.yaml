# Nothing fails, but one poll's records take longer than max.poll.interval.ms. Two members take turns at the same records.
format: 1
brokers: 1
topics:
  orders: {}
producers:
  shop: {}
consumers:
  ant: &member
    topic: orders
    group.id: billing
    auto.offset.reset: earliest
    auto.commit.interval.ms: 1000
    heartbeat.interval.ms: 300
    session.timeout.ms: $session
    max.poll.interval.ms: $limit
    max.poll.records: $batch
  bee: *member
params: { batch: 500, limit: 9000, session: 45000, backlog: 4, work: 3s, length: 28s, repeated: 4 }
variants:
  long-session: { session: 300000 }
  small-batches: { batch: 2, repeated: 0 }
steps:
  - poll: ant
  - poll: bee
  - send: { by: shop, to: orders, value: "o{n}", count: $backlog, flush: true }
  - mark: before
  - consume: { by: ant, every: $work }
  - consume: { by: bee, every: $work }
  - wait: 1500ms
  - wait: $length
expect:
  ledger[fates=read-twice].count: $repeated
  ledger[fates=read].count: 4
