format: 1
kind: number
experiment: retries-lost-response
vary:
  - { idempotent: true }
  - { idempotent: false }
  - { idempotent: true, earlier: &twins { by: app, to: orders, key: A, value: paid, count: 2 } }
  - { idempotent: false, earlier: *twins }
setup: { settings: [enable.idempotence] }
answer: sends.last.offset
mistakes: { later: { offset: 1 }, earlier: { offset: -1 } }
values: { offset: sends.last.offset }
cases:
  doubled: { ledger.last.offsets.count: 2 }
  single: { ledger.last.offsets.count: 1 }
facts: ["facts[type=appended]", "facts[type=duplicate-recognised]", "facts[type=send-acked].last"]
