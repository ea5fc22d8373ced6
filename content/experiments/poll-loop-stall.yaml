# A member with two records in hand doesn't poll for a while, though its heartbeats go on. Then it commits.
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
    enable.auto.commit: false
    heartbeat.interval.ms: 1000
    session.timeout.ms: $session
    max.poll.interval.ms: $limit
  bee: *member
params:
  session: 6000
  limit: 10000
  trouble: { stall: { by: ant, for: 15s } }
  ending: { commit: ant }
steps:
  - poll: ant
  - poll: bee
  - consume: bee
  - send: { by: shop, to: orders, value: "o{n}", count: 2, flush: true }
  - poll: { by: ant, max: 2 }
  - mark: before
  - $trouble
  - wait: 8s
  - mark: session-over
  - wait: 5s
  - mark: limit-over
  - $ending
  - wait: 3s
expect:
  marks.session-over.consumers.bee.assigned: []
  marks.limit-over.consumers.bee.read.value: [o0, o1]
  consumers.ant.error: CommitFailedException
  committed: { is: {} }
