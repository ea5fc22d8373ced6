format: 1
kind: set
experiment: failover-isolated
vary: { acks: [1, all] }
setup: { through: two-leaders }
answer: marks.two-leaders.sends[result=acked].value
from: sends.value
cases: { some-lost: { "ledger[fates=lost].count": { min: 1 } } }
facts: ["facts[type=leader-elected]", "facts[type=record-lost]", "facts[type=truncated]"]
