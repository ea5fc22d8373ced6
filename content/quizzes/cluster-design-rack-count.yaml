format: 1
kind: number
experiment: cluster-design-racks
params:
  topic: { replicas: [[1, 3, 5], [1, 2, 4], [3, 4, 6], [2, 1, 6], [5, 6, 2], [4, 2, 1]], min.insync.replicas: 2 }
vary: { rack: [a, b, c] }
view: broker-map
answer: sends[result=acked].count
mistakes: { every: sends.count }
values: { refused: "ledger[result=failed].partition" }
facts: ["facts[type=append-refused]"]
