format: 1
kind: choice
experiment: acks-leader-dies
vary:
  - { acks: 1 }
  - { acks: all }
  - { acks: 0 }
  - { acks: all, second: { wait: 1s } }
  - { acks: 0, second: { wait: 1s } }
  - { acks: 0, first: { wait: 1s } }
cases:
  waits: { settings.acks: all }
  copied: { settings.acks: { not: all }, "ledger[fates=lost].count": 0 }
options:
  kept: { "partitions.orders-0.records[value=paid].count": 1 }
  error: { "sends[value=paid].result": [failed] }
  lost: { "ledger[fates=lost].value": [paid] }
  twice: { "partitions.orders-0.records[value=paid].count": { min: 2 } }
facts: ["facts[type=send-acked][records=1]", "facts[type=leader-elected]", "facts[type=record-lost]"]
