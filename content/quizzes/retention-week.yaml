format: 1
kind: choice
experiment: retention-week
vary:
  - { gap: 5d, rest: 4d }
  - { gap: 5d, rest: 8d }
  - { gap: 8d, rest: 4d }
show: [segments]
options:
  second: { partitions.orders-0.records.value: [second] }
  both: { partitions.orders-0.records.value: [first, second] }
  none: { partitions.orders-0.records.value: [] }
facts: ["facts[type=appended]", "facts[type=segment-deleted]"]
