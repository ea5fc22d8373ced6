format: 1
kind: set
experiment: delivery-crash
view: gateway
params: { done: 2, rest: 2 }
vary:
  - { last: { process: billing } }
  - { last: { commit: billing } }
setup: { settings: [], stage: before }
options:
  note-first: { payments.note-first.2.charges: 1 }
  call-first: { payments.call-first.2.charges: 1 }
  idempotency-key: { payments.idempotency-key.2.charges: 1 }
cases:
  finished: { "ledger[fates=read-twice].count": 1 }
  cut-short: { "ledger[fates=skipped].count": 1 }
facts: ["facts[type=offset-committed]", "facts[type=consumer-crashed]", "facts[type=records-read]"]
