format: 1
kind: set
experiment: failover-unclean
vary: [{ order: [1, 3, 2] }, { order: [1, 2, 3] }]
setup: { stage: offline }
answer: partitions.orders-0.records.value
from: sends.value
values: { leader: partitions.orders-0.leader }
facts: ["facts[type=partition-offline]", "facts[type=leader-elected]", "facts[type=record-lost]", "facts[type=truncated]"]
