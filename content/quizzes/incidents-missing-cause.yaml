format: 1
kind: choice
experiment: acks-leader-dies
variant: acks-1
setup: { steps: false, settings: [acks, min.insync.replicas, unclean.leader.election.enable] }
facts: ["facts[type=send-acked].1", "facts[type=leader-elected]", "facts[type=record-lost]"]
options:
  unclean: { "facts[type=leader-elected][basis=unclean].count": { min: 1 } }
  never-acked: { "sends[value=paid][result!=acked].count": { min: 1 } }
  one-copy: { "facts[type=record-lost][wasCommitted=false].count": { min: 1 } }
  retention: { "ledger[fates=expired].count": { min: 1 } }
