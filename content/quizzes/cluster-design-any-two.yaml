format: 1
kind: challenge
experiment: cluster-design-drill
settings:
  acks: [1, all]
  min.insync.replicas: [1, 2, 3]
  orders/replicas: ["1:2:3", "1:2:4", "1:4:5"]
goal:
  nothing-lost: { "ledger[fates=lost].count": 0 }
survives: { faults: 2, harms: [loss, outage], kinds: [kill, cut, power-off] }
par: 3
solution: { settings: { acks: all, min.insync.replicas: 2, orders/replicas: "1:4:5" } }
