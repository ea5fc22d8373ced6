format: 1
kind: choice
experiment: operations-elr
view: replica-copy
vary:
  - { elr: 0, fault: { kill: 1 } }
  - { elr: 1, minimum: 1 }
  - { elr: 1, fault: { wipe: 1 } }
setup: { settings: [min.insync.replicas], stage: alone }
options:
  early: { marks.follower-back.partitions.orders-0.leader: 2, "ledger[fates=lost].count": 0 }
  waits: { marks.follower-back.partitions.orders-0.leader: { is: null }, "ledger[fates=lost].count": 0 }
  lost: { "ledger[fates=lost].count": 1 }
facts: ["facts[type=partition-offline]", "facts[type=leader-elected]", "facts[type=record-lost]"]
