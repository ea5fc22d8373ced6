format: 1
kind: choice
experiment: transactions-slow
view: transaction-log
vary:
  - { idle: 1s, first: 5s, second: 6s }
  - { idle: 10s, first: 2s, second: 3s }
setup: { steps: false, stage: written, settings: [transaction.timeout.ms] }
options:
  both: { consumers.billing.read.count: 2 }
  one: { consumers.billing.read.count: 1 }
  none: { consumers.billing.read.count: 0 }
facts: ["facts[type=transaction-extended]", "facts[type=transaction-decided]", "facts[type=transaction-call-failed]"]
