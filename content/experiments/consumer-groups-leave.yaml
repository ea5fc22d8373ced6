# A member that closes commits and hands over at once. One that crashes keeps its partition until its session ends,
# and what it had not committed is read again.
format: 1
brokers: 1
topics:
  orders: { partitions: 2 }
producers:
  shop: {}
consumers:
  ant: &member
    topic: orders
    group.id: billing
    auto.offset.reset: earliest
    auto.commit.interval.ms: 60000
    session.timeout.ms: $session
    heartbeat.interval.ms: 1000
  bee: *member
params:
  session: 8000
  leaving: { crash: bee }
  sent: 3
  next: { send: { by: shop, to: orders, partition: 1, value: "b{n}", count: 2, flush: true } }
  last: { wait: 9s }
  repeats: 3
  soon: [0]
variants:
  close: { leaving: { close: bee }, repeats: 0, soon: [0, 1] }
steps:
  - consume: ant
  - wait: 3s
  - consume: bee
  - wait: 3s
  - send: { by: shop, to: orders, partition: 1, value: "a{n}", count: $sent, flush: true }
  - wait: 2s
  - mark: before
  - $leaving
  - $next
  - wait: 4s
  - mark: soon
  - $last
settle: 12s
expect:
  marks.soon.consumers.ant.assigned: $soon
  consumers.ant.assigned: [0, 1]
  ledger[fates=read-twice].count: $repeats
