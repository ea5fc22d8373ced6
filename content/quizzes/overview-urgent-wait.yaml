format: 1
kind: number
experiment: overview-urgent
vary:
  - { ahead: 5, done: 2, work: 1s }
  - { ahead: 3, done: 1, work: 1s }
  - { ahead: 5, done: 1, work: 1s }
view: journey
setup: { stage: sent, steps: false, settings: [] }
answer: marks.sent.ledger[value!=vip][fates!=read].count
mistakes:
  all: "sends[key=A].count"
facts: ["facts[type=records-read]"]
