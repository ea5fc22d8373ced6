format: 1
kind: choice
experiment: retries-new-leader
vary: { behind: [2, 3], idempotence: [true, false] }
setup: { stage: unanswered }
options:
  fresh: { ledger.last.offsets.count: 1, "facts[type=duplicate-recognised].count": 0 }
  recognised: { ledger.last.offsets.count: 1, "facts[type=duplicate-recognised].count": { min: 1 } }
  twice: { ledger.last.offsets.count: 2 }
  missing: { ledger.last.offsets.count: 0 }
values: { leader: partitions.orders-0.leader, offset: sends.last.offset }
facts:
  - facts[type=leader-elected]
  - facts[type=truncated]
  - facts[type=appended].last
  - facts[type=duplicate-recognised]
  - facts[type=send-acked].last
