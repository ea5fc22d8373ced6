format: 1
kind: challenge
experiment: incidents-frozen
view: quorum
settings:
  controllers/racks: ["a,a,b", "a,a,b,b", "a,a,b,c", "a,b,c"]
  min.insync.replicas: [1, 2]
  unclean.leader.election.enable: [false, true]
par: 1
solution: { settings: { controllers/racks: "a,b,c" } }
goal:
  repaired: { partitions.orders-0.isr: [2, 3], partitions.orders-1.isr: [2, 3] }
