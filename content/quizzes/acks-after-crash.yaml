format: 1
kind: choice
experiment: acks-leader-dies
vary: { acks: [1, all, 0] }
options:
  kept: { "partitions.orders-0.records[value=paid].count": 1 }
  error: { "sends[value=paid].result": [failed] }
  lost: { "ledger[fates=lost].value": [paid] }
  twice: { "partitions.orders-0.records[value=paid].count": { min: 2 } }
facts: ["facts[type=send-acked][records=1]", "facts[type=leader-elected]", "facts[type=record-lost]"]
