# A leader dies before it can acknowledge a record that one follower has copied, and the retry goes to its successor.
# The cut holds the acknowledgement back for seconds, clear of any race. `behind` is the follower that misses the record.
format: 1
params: { idempotence: false, behind: 3, copies: 2 }
variants:
  idempotent: { idempotence: true, copies: 1 }
  no-copy: { behind: 2, copies: 1 }
  idempotent-no-copy: { idempotence: true, behind: 2, copies: 1 }
brokers: 3
topics:
  orders: { replicas: [[1, 2, 3]], min.insync.replicas: 2 }
producers:
  app: { acks: all, enable.idempotence: $idempotence }
steps:
  - send: { by: app, to: orders, key: A, value: new }
  - wait: 2s
  - cut: [1, $behind]
  - send: { by: app, to: orders, key: A, value: paid }
  - wait: 2s
  - mark: unanswered
  - kill: 1
  - wait: 16s
expect:
  marks.unanswered.sends.last.result: pending
  partitions.orders-0.leader: 2
  sends.last.result: acked
  ledger.last.offsets.count: $copies
