# A reader that is away for longer than delete.retention.ms can miss a tombstone, and never learns of the deletion.
format: 1
params:
  away: 9h
  tombstones: 1
  last: { send: { by: app, to: users, key: lee, value: k1, flush: true } }
variants:
  late: { away: 2d, tombstones: 0 }
brokers: 1
topics:
  users: { cleanup.policy: compact, segment.ms: 21600000, min.cleanable.dirty.ratio: 0.01 }
producers:
  app: {}
consumers:
  cache: { topic: users, auto.offset.reset: earliest, enable.auto.commit: false }
steps:
  - send: { by: app, to: users, key: bob, value: b1, flush: true }
  - poll: { by: cache, max: 1 }
  - commit: cache
  - close: cache
  - wait: 9h
  - send: { by: app, to: users, key: bob, value: null, flush: true }
  - wait: 9h
  - send: { by: app, to: users, key: ann, value: a1, flush: true }
  - wait: $away
  - $last
  - wait: 9h
  - poll: cache
expect:
  consumers.cache.read[value=null].count: $tombstones
  consumers.cache.error: null
