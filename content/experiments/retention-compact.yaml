# The cleaner waits for the segment to close. Then it keeps the last record of each key that it can see, at its old offset.
format: 1
params: { fourth: ann, sixth: ann }
brokers: 1
topics:
  balances: { cleanup.policy: compact, segment.ms: 3600000, min.cleanable.dirty.ratio: 0.01 }
producers:
  bank: {}
steps:
  - send: { by: bank, to: balances, key: ann, value: 10, flush: true }
  - send: { by: bank, to: balances, key: lee, value: 70, flush: true }
  - send: { by: bank, to: balances, key: bob, value: 20, flush: true }
  - send: { by: bank, to: balances, key: $fourth, value: 15, flush: true }
  - send: { by: bank, to: balances, key: bob, value: null, flush: true }
  - send: { by: bank, to: balances, key: $sixth, value: 40, flush: true }
  - wait: 2h
  - mark: not-rolled
  - send: { by: bank, to: balances, key: lee, value: 75, flush: true }
  - wait: 1h
settle: 1s
expect:
  marks.not-rolled.partitions.balances-0.records.count: 6
  partitions.balances-0.records.offset: [1, 4, 5, 6]
