format: 1
kind: choice
experiment: cluster-design-racks
params:
  brokers: [{ id: 1, rack: a }, { id: 2, rack: a }, { id: 3, rack: a }, { id: 4, rack: b }, { id: 5, rack: b }, { id: 6, rack: b }]
vary:
  - { rack: a }
  - { rack: b }
  - { rack: a, topic: { partitions: 6, replication.factor: 4, min.insync.replicas: 2 } }
  - { rack: b, topic: { partitions: 6, replication.factor: 5, min.insync.replicas: 3 } }
view: broker-map
options:
  all: { "sends[result=failed].count": 0 }
  leaderless: { health.offline.count: { min: 1 } }
  some: { "sends[result=failed].count": { min: 1 }, "sends[result=acked].count": { min: 1 }, health.offline.count: 0 }
values: { refused: "sends[result=failed].count" }
facts: ["facts[type=append-refused]"]
