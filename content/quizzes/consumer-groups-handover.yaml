format: 1
kind: number
experiment: consumer-groups-handover
view: group
vary:
  - { automatic: false, before: 1, after: 3 }
  - { automatic: true, before: 2, after: 3 }
  - { automatic: false, before: 3, after: 2 }
  - { automatic: true, before: 1, after: 2 }
setup: { settings: [enable.auto.commit, auto.offset.reset], stage: alone }
answer: consumers.bee.read.first.offset
mistakes:
  position: consumers.ant.read.count
  old-commit: marks.alone.committed.billing.orders-1
  start: partitions.orders-1.logStartOffset
values: { first: consumers.bee.read.first.offset, twice: "ledger[fates=read-twice].value" }
cases:
  repeats: { "ledger[fates=read-twice].count": { min: 1 } }
  clean: { "ledger[fates=read-twice].count": 0 }
facts: ["facts[type=offset-committed][partition=orders-1]", "facts[type=position-set][consumer=bee]"]
