format: 1
kind: choice
experiment: retries-lost-response
vary:
  - { idempotent: false, retries: 0 }
  - { idempotent: false, retries: 3 }
  - { idempotent: true, retries: 3 }
options:
  failed-absent: { sends.last.result: failed, ledger.last.offsets.count: 0 }
  failed-once: { sends.last.result: failed, ledger.last.offsets.count: 1 }
  acked-once: { sends.last.result: acked, ledger.last.offsets.count: 1 }
  acked-twice: { sends.last.result: acked, ledger.last.offsets.count: 2 }
facts: ["facts[type=appended]", "facts[type=response-dropped]", "facts[type=duplicate-recognised]", "facts[type=send-failed]"]
