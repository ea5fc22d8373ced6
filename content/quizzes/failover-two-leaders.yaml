format: 1
kind: set
experiment: failover-isolated
vary: [{ acks: 1 }, { acks: all }, { acks: 1, isolated: 3 }]
setup: { through: two-leaders }
answer: marks.two-leaders.sends[result=acked].value
from: sends.value
cases:
  deposed: { params.isolated: 1 }
  follower: { params.isolated: { not: 1 } }
  some-lost: { "ledger[fates=lost].count": { min: 1 } }
facts: ["facts[type=broker-fenced]", "facts[type=leader-elected]", "facts[type=record-lost]", "facts[type=truncated]"]
