# Pending offsets survive the group coordinator's move and hold up the next owner. An evicted worker can't send any.
format: 1
brokers: 2
topics:
  __consumer_offsets: { replicas: [[1, 2]] }
  orders: { replicas: [[2]] }
producers:
  plain: {}
  app: { transactional.id: pay }
consumers:
  first:
    {
      topic: orders,
      group.id: work,
      auto.offset.reset: earliest,
      enable.auto.commit: false,
      isolation.level: read_committed,
    }
  second:
    {
      topic: orders,
      group.id: work,
      max.poll.interval.ms: 3000,
      auto.offset.reset: earliest,
      enable.auto.commit: false,
      isolation.level: read_committed,
    }
steps:
  - send: { by: plain, to: orders, value: "a{n}", count: 2, flush: true }
  - poll: first
  - begin-transaction: app
  - send-offsets: { by: app, of: first }
  - close: first
  - stop: 1
  - wait: 2s
  - send: { by: plain, to: orders, value: b, flush: true }
  - poll: second
  - mark: unstable
  - commit-transaction: app
  - wait: 2s
  - poll: second
  - mark: committed
  - begin-transaction: app
  - stall: { by: second, for: 6s }
  - send-offsets: { by: app, of: second }
  - wait: 4s
  - mark: evicted
  - commit-transaction: app
  - abort-transaction: app
  - wait: 2s
