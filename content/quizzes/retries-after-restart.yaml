format: 1
kind: number
experiment: retries-restart
vary: { idempotent: [true, false] }
answer: partitions.orders-0.records.count
values: { copies: partitions.orders-0.records.count }
cases:
  numbered: { params.idempotent: true }
  plain: { params.idempotent: false }
facts: ["facts[type=appended]", "facts[type=response-dropped]", "facts[type=duplicate-recognised]"]
