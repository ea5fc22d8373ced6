# The cleaner stops at an open transaction, drops aborted records, and later the markers that have no data left.
format: 1
brokers: 1
config: { log.cleaner.backoff.ms: 500 }
topics:
  prices:
    replicas: [[1]]
    cleanup.policy: compact
    segment.ms: 3000
    delete.retention.ms: 1000
    min.cleanable.dirty.ratio: 0.01
producers:
  app: { transactional.id: pay }
  plain: {}
consumers:
  loose: { topic: prices, auto.offset.reset: earliest }
steps:
  - begin-transaction: app
  - send: { by: app, to: prices, key: a, value: kept, flush: true }
  - commit-transaction: app
  - begin-transaction: app
  - send: { by: app, to: prices, key: a, value: undone, flush: true }
  - wait: 4s
  - send: { by: plain, to: prices, key: b, value: b1, flush: true }
  - wait: 1500ms
  - mark: open
  - abort-transaction: app
  - wait: 3s
  - mark: aborted
  - send: { by: plain, to: prices, key: b, value: b2, flush: true }
  - wait: 4s
  - mark: data-gone
  - send: { by: plain, to: prices, key: b, value: b3, flush: true }
  - wait: 4s
  - mark: horizon-set
  - send: { by: plain, to: prices, key: b, value: b4, flush: true }
  - wait: 3s
  - poll: loose
