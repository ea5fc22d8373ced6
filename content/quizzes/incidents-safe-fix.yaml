format: 1
kind: challenge
experiment: incidents-two-failures
vary: { minimum: [2, 1] }
setup: { stage: no-leader }
show: [disk]
settings: { min.insync.replicas: [1, 2, 3], flush.messages: [1000000, 1] }
actions: [elect]
cases:
  flushed: { settings.flush.messages: 1 }
  eligible: { "facts[type=leader-elected][basis=elr].count": { min: 1 } }
  forced: { "facts[type=leader-elected][basis=unclean].count": { min: 1 } }
par: 1
solution: { settings: { flush.messages: 1 } }
goal:
  nothing-lost: { "ledger[fates=lost].count": 0 }
