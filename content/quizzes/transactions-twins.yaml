format: 1
kind: choice
experiment: transactions-twins
view: transaction-log
show: [epochs]
vary:
  - { id: pay, first: ant, second: bee }
  - { id: pay-2, first: bee, second: ant }
  - { id: pay, first: bee, second: ant }
setup: { steps: false, stage: alone, settings: [ant/transactional.id, bee/transactional.id] }
options:
  both: { "ledger[fates=aborted].count": 0 }
  ant: { "ledger[fates=aborted].producer": [bee] }
  bee: { "ledger[fates=aborted].producer": [ant] }
  neither: { "ledger[fates=aborted].count": 2 }
cases:
  fenced: { "ledger[fates=aborted].count": 1 }
facts: ["facts[type=transaction-decided]", "facts[type=transaction-call-failed]"]
