format: 1
kind: choice
experiment: incidents-frozen
setup: { steps: false, settings: [acks, min.insync.replicas, unclean.leader.election.enable] }
facts: ["facts[type=broker-down]", "facts[type=controller-down]", "facts[type=pre-vote-failed]", "facts[type=send-failed]"]
options:
  minimum: { "facts[type=append-refused].count": { min: 1 } }
  no-candidate: { "facts[type=partition-offline].count": { min: 1 } }
  no-majority: { "facts[type=pre-vote-failed].count": { min: 1 }, "facts[type=controller-elected].count": 0 }
  stale-client: { partitions.orders-0.leader: { not: 1 } }
