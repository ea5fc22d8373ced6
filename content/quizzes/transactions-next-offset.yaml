format: 1
kind: number
experiment: transactions-abort
view: transaction-log
show: [basics]
vary:
  - { first: 3, second: 2, target: orders }
  - { first: 2, second: 2, target: refunds }
  - { first: 1, second: 3, target: orders }
setup: { steps: false, stage: committed, settings: [transactional.id] }
answer: sends.last.offset
mistakes:
  visible: consumers.billing.read[value!=c0].count
values: { offset: sends.last.offset }
cases:
  here: { params.target: orders }
  elsewhere: { params.target: refunds }
facts: ["facts[type=marker-written]"]
