format: 1
kind: choice
experiment: poll-loop-slow
view: poll-clocks
vary:
  - { batch: 1, backlog: 2, work: 11s, length: 40s }
  - { batch: 500, backlog: 3, work: 2s, length: 40s }
  - { batch: 3, backlog: 6, work: 4s, length: 40s }
  - { batch: 3, backlog: 6, work: 4s, limit: 15000, length: 40s }
setup: { settings: [max.poll.interval.ms, max.poll.records], stage: before }
options:
  clean: { "ledger[fates=read-twice].count": 0 }
  recovers: { "ledger[fates=read-twice].count": { min: 1 }, committed.billing.orders-0: { min: 1 } }
  loops: { "ledger[fates=read-twice].count": { min: 1 }, committed.billing.orders-0: 0 }
facts: ["facts[type=poll-overdue]", "facts[type=offset-committed].last"]
