format: 1
kind: choice
experiment: incidents-one-zone
setup: { steps: false, settings: [acks, min.insync.replicas, unclean.leader.election.enable] }
facts: ["facts[type=broker-down]", "facts[type=partition-offline]", "facts[type=send-failed]"]
options:
  minimum: { "facts[type=append-refused].count": { min: 1 } }
  lagging: { "facts[type=follower-lagging].count": { min: 1 } }
  lost: { "ledger[fates=lost].count": { min: 1 } }
  no-replica: { "health.offline.count": { min: 1 }, "facts[type=broker-down].count": 3, "ledger.first.holders": [1, 2, 3] }
