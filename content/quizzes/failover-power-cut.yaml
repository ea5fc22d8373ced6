format: 1
kind: choice
experiment: failover-last-replica
vary:
  - { minimum: 2, ending: { kill: 1 } }
  - { minimum: 1, ending: { kill: 1 } }
  - { minimum: 1, ending: { power-off: 1 } }
  - { minimum: 2, ending: { power-off: 1 } }
show: [disk]
options:
  emptied: { partitions.orders-0.leader: 1, "ledger[fates=lost].count": 1 }
  whole: { partitions.orders-0.leader: 1, "ledger[fates=lost].count": 0 }
  eligible: { partitions.orders-0.leader: 2, "ledger[fates=lost].count": 0 }
  longest: { partitions.orders-0.leader: 3, "ledger[fates=lost].count": 0 }
facts: ["facts[type=elr-changed].first", "facts[type=partition-offline]", "facts[type=leader-elected]", "facts[type=record-lost]"]
