# What a living producer is told after the coordinator has aborted its transaction, by what it tries next.
format: 1
brokers: 1
config: { transaction.abort.timed.out.transaction.cleanup.interval.ms: 1000 }
topics:
  orders: { replicas: [[1], [1], [1]] }
producers:
  commits: { transactional.id: a, transaction.timeout.ms: 4000 }
  sends: { transactional.id: b, transaction.timeout.ms: 4000 }
  aborts: { transactional.id: c, transaction.timeout.ms: 4000 }
  greedy: { transactional.id: d, transaction.timeout.ms: 900001 }
consumers:
  strict: { topic: orders, auto.offset.reset: earliest, enable.auto.commit: false, isolation.level: read_committed }
steps:
  - begin-transaction: greedy
  - begin-transaction: commits
  - send: { by: commits, to: orders, partition: 0, value: a1, flush: true }
  - begin-transaction: sends
  - send: { by: sends, to: orders, partition: 1, value: b1, flush: true }
  - begin-transaction: aborts
  - send: { by: aborts, to: orders, partition: 2, value: c1, flush: true }
  - wait: 8s
  - commit-transaction: commits
  - send: { by: sends, to: orders, partition: 1, value: b2, flush: true }
  - send: { by: sends, to: orders, partition: 1, value: b3, flush: true }
  - commit-transaction: sends
  - abort-transaction: aborts
  - mark: told
  - abort-transaction: commits
  - send: { by: commits, to: orders, partition: 0, value: a2, flush: true }
  - abort-transaction: sends
  - begin-transaction: sends
  - send: { by: sends, to: orders, partition: 1, value: b4, flush: true }
  - commit-transaction: sends
  - begin-transaction: aborts
  - send: { by: aborts, to: orders, partition: 2, value: c2, flush: true }
  - commit-transaction: aborts
  - poll: strict
