format: 1
kind: choice
experiment: incidents-two-failures
setup: { steps: false, settings: [acks, min.insync.replicas, unclean.leader.election.enable] }
show: [disk]
facts: ["facts[type=truncated]", "facts[type=partition-offline]", "facts[type=leader-elected]", "facts[type=record-lost]"]
options:
  one-copy: { "facts[type=record-lost][wasCommitted=false].count": { min: 1 } }
  last-leader: { "facts[type=leader-elected][basis=last-known-leader].count": { min: 1 }, "ledger[fates=lost].count": { min: 1 } }
  every-disk: { "facts[type=record-lost][reason=no-copy-left].count": { min: 1 } }
  unclean: { "facts[type=leader-elected][basis=unclean].count": { min: 1 } }
