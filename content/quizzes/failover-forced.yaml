format: 1
kind: set
experiment: failover-unclean
vary: [{ order: [1, 3, 2] }, { order: [1, 2, 3] }, { choice: { wait: 5s } }]
setup: { stage: offline }
show: [basics]
answer: partitions.orders-0.records.value
from: sends.value
cases:
  forced: { "facts[type=leader-elected][basis=unclean].count": 1 }
  waited: { "facts[type=leader-elected][basis=unclean].count": 0 }
values: { leader: partitions.orders-0.leader }
facts: ["facts[type=partition-offline]", "facts[type=leader-elected]", "facts[type=record-lost]", "facts[type=truncated]"]
