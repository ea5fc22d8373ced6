format: 1
kind: set
experiment: replication-dead-disk
view: copies
vary: [{ fault: { kill: 1 } }, { fault: { wipe: 2 } }, { fault: { wipe: 1 } }]
options:
  solo-offline: { health.offline: [solo-0] }
  solo-lost: { "ledger[value=one][fates=lost].count": 1 }
  trio-moved: { partitions.trio-0.leader: { not: 1 } }
  trio-kept: { "ledger[value=two][fates=lost].count": 0 }
facts: ["facts[type=broker-fenced]", "facts[type=partition-offline]", "facts[type=record-lost]", "facts[type=leader-elected]"]
