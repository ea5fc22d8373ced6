format: 1
kind: challenge
experiment: acks-leader-dies
vary: { acks: [1, 0] }
settings: { acks: [0, 1, all], min.insync.replicas: [1, 2, 3], unclean.leader.election.enable: [false, true] }
survives: { faults: 2, harms: [loss, outage], kinds: [cut, power-off] }
par: 1
solution: { settings: { acks: all } }
goal:
  nothing-lost: { "ledger[fates=lost].count": 0 }
