format: 1
kind: number
experiment: failover-diverge
vary: [{ shared: 3, stray: 2, fresh: 4 }, { shared: 1, stray: 3, fresh: 1 }, { shared: 4, stray: 2, fresh: 2 }]
setup: { stage: two-histories }
view: epochs
show: [epochs]
answer: facts[type=truncated].first.to
mistakes:
  own-end: facts[type=truncated].first.from
  leader-end: partitions.orders-0.logEndOffset
  last-shared: { offset: -1 }
values: { cut: "facts[type=truncated].first.to" }
facts: ["facts[type=leader-elected]", "facts[type=truncated]"]
