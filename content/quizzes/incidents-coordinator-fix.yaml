format: 1
kind: challenge
experiment: incidents-coordinator
settings:
  billing/default.api.timeout.ms: [8000, 60000]
  orders/min.insync.replicas: [1, 2]
  __consumer_offsets/replicas: ["2,3", "3,2", "2:3:1,3:1:2"]
par: 1
solution: { settings: { __consumer_offsets/replicas: "2:3:1,3:1:2" } }
goal:
  committed: { committed.billing.orders-0: 2, committed.search.orders-0: 2 }
