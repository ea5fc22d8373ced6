format: 1
kind: challenge
experiment: incidents-one-zone
vary: { replicas: [[[1, 2, 3]], [[1, 2, 4]]] }
settings:
  orders/replicas: ["1:2:3", "1:2:4", "1:4:5"]
  min.insync.replicas: [1, 2]
  unclean.leader.election.enable: [false, true]
survives: { faults: 1, harms: [loss, outage] }
par: 1
solution: { settings: { orders/replicas: "1:4:5" } }
goal:
  copied: { "ledger[value=o1].first.holders.count": { min: 2 } }
