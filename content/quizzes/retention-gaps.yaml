format: 1
kind: set
experiment: retention-compact
vary:
  - { fourth: lee, sixth: ann }
  - { fourth: ann, sixth: bob }
  - { fourth: bob, sixth: lee }
show: [segments]
answer: partitions.balances-0.records.offset
from: [0, 1, 2, 3, 4, 5, 6]
values: { left: partitions.balances-0.records.offset }
facts: ["facts[type=segment-rolled]", "facts[type=log-compacted]"]
