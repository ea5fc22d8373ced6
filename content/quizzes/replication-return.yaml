format: 1
kind: choice
experiment: replication-catch-up
vary:
  - { before: 2, missed: 3 }
  - { before: 2, missed: 2 }
  - { before: 3, missed: 3 }
  - { before: 3, missed: 2 }
  - { before: 2, missed: 1, fault: { wipe: 2 } }
  - { before: 3, missed: 1, fault: { kill: 2 } }
  - { before: 3, missed: 2, fault: { power-off: 2 } }
options:
  nothing: { partitions.orders-0.replicas.2.logEndOffset: $before }
  everything: { "facts[type=replicated].last.offset": 0, partitions.orders-0.replicas.2.logEndOffset: { not: $before } }
  missed: { "facts[type=replicated].last.offset": $before }
facts: ["facts[type=broker-starting]", "facts[type=replicated].last"]
