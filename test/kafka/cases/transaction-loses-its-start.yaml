# An unclean election takes the first records of two transactions. One commits without them; the other's next send is refused.
format: 1
brokers: 2
topics:
  orders: { replicas: [[1, 2]], unclean.leader.election.enable: true }
producers:
  silent: { transactional.id: a }
  refused: { transactional.id: b }
consumers:
  strict: { topic: orders, auto.offset.reset: earliest, enable.auto.commit: false, isolation.level: read_committed }
steps:
  - begin-transaction: silent
  - begin-transaction: refused
  - stop: 2
  - send: { by: silent, to: orders, value: lost, flush: true }
  - send: { by: refused, to: orders, value: aborted, flush: true }
  - stop: 1
  - start: 2
  - wait: 5s
  - commit-transaction: silent
  - send: { by: refused, to: orders, value: gap, flush: true }
  - commit-transaction: refused
  - mark: refused
  - abort-transaction: refused
  - begin-transaction: refused
  - send: { by: refused, to: orders, value: again, flush: true }
  - commit-transaction: refused
  - poll: strict
expect:
  ledger[fates=lost].value: [lost]
