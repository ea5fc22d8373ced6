format: 1
kind: number
experiment: overview-catch-up
vary:
  - { before: 2, during: 2, after: 1 }
  - { before: 1, during: 2, after: 2 }
  - { before: 3, during: 1, after: 1 }
view: journey
setup: { stage: behind, steps: false, settings: [] }
answer: "ledger[key!=A].reads.stock.sum"
mistakes:
  everything: sends.count
  only-new: "sends[key=C].count"
  only-missed: "sends[key=B].count"
facts: ["facts[type=records-read][consumer=stock]"]
