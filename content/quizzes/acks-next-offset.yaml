format: 1
kind: number
experiment: acks-leader-dies
params: { acks: 1 }
vary:
  - { second: { wait: 1s } }
  - { first: { wait: 1s } }
setup: { settings: [acks] }
answer: "sends[value=sent].first.offset"
cases:
  lost: { "ledger[fates=lost].count": 1 }
  kept: { "ledger[fates=lost].count": 0 }
values: { leader: partitions.orders-0.leader }
facts: ["facts[type=leader-elected]", "facts[type=record-lost]", "facts[type=appended].last"]
