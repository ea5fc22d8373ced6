format: 1
kind: challenge
experiment: poll-loop-slow
view: poll-clocks
params: { backlog: 5, work: 10s, length: 55s }
setup: { settings: [], stage: before }
settings:
  max.poll.records: [1, 3, 500]
  max.poll.interval.ms: [9000, 25000]
  session.timeout.ms: [45000, 300000]
  partition.assignment.strategy: [range, cooperative-sticky]
goal:
  once: { "ledger[fates=read-twice].count": 0 }
  done: { committed.billing.orders-0: 5 }
par: 2
solution: { settings: { max.poll.records: 1, max.poll.interval.ms: 25000 } }
