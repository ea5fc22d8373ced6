format: 1
kind: challenge
experiment: quorum-each-zone
view: quorum
params: { replicas: [[1, 3, 2]] }
setup: { settings: [acks, min.insync.replicas] }
settings:
  controllers/racks: ["a,a,b", "a,b,b", "a,a,b,b", "a,a,b,c", "a,b,c"]
  orders/replicas: ["1:3:2", "1:3:4", "1:3:2:4"]
goal:
  without-b: { "sends[value=o2].first.result": acked }
  without-a: { "sends[value=o3].first.result": acked }
par: 2
solution: { settings: { controllers/racks: "a,b,c", orders/replicas: "1:3:2:4" } }
