# Calls in the wrong state, sends outside a transaction, a zombie's send, and records that never leave the client.
format: 1
brokers: 1
topics:
  orders: { replicas: [[1]] }
  small: { replicas: [[1]], max.message.bytes: 200 }
producers:
  app: { transactional.id: pay }
  heir: { transactional.id: pay }
  slow: { transactional.id: slow, linger.ms: 20000 }
  plain: { linger.ms: 20000 }
consumers:
  strict: { topic: orders, auto.offset.reset: earliest, enable.auto.commit: false, isolation.level: read_committed }
steps:
  - begin-transaction: plain
  - send: { by: plain, to: orders, value: dies-in-the-buffer }
  - crash-producer: plain
  - begin-transaction: slow
  - send: { by: slow, to: orders, value: never-sent }
  - abort-transaction: slow
  - begin-transaction: slow
  - send: { by: slow, to: orders, value: flushed-by-commit }
  - commit-transaction: slow
  - begin-transaction: app
  - commit-transaction: app
  - commit-transaction: app
  - send: { by: app, to: orders, value: stray }
  - wait: 1s
  - mark: outside
  - begin-transaction: app
  - send: { by: app, to: orders, value: inside, flush: true }
  - commit-transaction: app
  - begin-transaction: app
  - send: { by: app, to: small, value: large, size: 500, flush: true }
  - wait: 1s
  - commit-transaction: app
  - mark: too-large
  - abort-transaction: app
  - begin-transaction: app
  - send: { by: app, to: orders, value: stale, flush: true }
  - begin-transaction: heir
  - send: { by: app, to: small, value: zombie, flush: true }
  - commit-transaction: app
  - mark: fenced
  - abort-transaction: app
  - poll: { by: strict, max: 1 }
  - commit: strict
  - mark: one-read
  - poll: strict
