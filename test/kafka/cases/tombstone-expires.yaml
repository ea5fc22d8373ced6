# The cleaner merges small segments, and drops a tombstone delete.retention.ms after the pass that first kept it.
# A compacted topic refuses a record without a key.
format: 1
brokers: 1
config: { log.cleaner.backoff.ms: 500 }
topics:
  users: { cleanup.policy: compact, segment.ms: 2000, delete.retention.ms: 6000, min.cleanable.dirty.ratio: 0.01 }
producers:
  crm: {}
steps:
  - send: { by: crm, to: users, key: mina, value: seoul, flush: true }
  - send: { by: crm, to: users, key: oleg, value: omsk, flush: true }
  - send: { by: crm, to: users, value: nameless, flush: true }
  - wait: 3s
  - send: { by: crm, to: users, key: mina, value: null, flush: true }
  - wait: 3s
  - mark: first-roll
  - send: { by: crm, to: users, key: oleg, value: tver, flush: true }
  - wait: 3s
  - mark: tombstone-kept
  - wait: 7s
  - mark: tombstone-gone
  - send: { by: crm, to: users, key: juno, value: busan, flush: true }
  - wait: 3s
