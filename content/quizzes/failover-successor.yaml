format: 1
kind: choice
experiment: failover-crash
vary: [{ order: [1, 3, 2] }, { order: [1, 2, 3] }, { order: [1, 2, 3], fault: { kill: [1, 2] } }]
setup: { through: returned }
options:
  first: { marks.returned.partitions.orders-0.leader: 1 }
  second: { marks.returned.partitions.orders-0.leader: 2 }
  third: { marks.returned.partitions.orders-0.leader: 3 }
values: { leader: marks.returned.partitions.orders-0.leader }
facts: ["facts[type=broker-fenced]", "facts[type=leader-elected].first", "facts[type=isr-changed].last"]
