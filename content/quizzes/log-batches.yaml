format: 1
kind: number
experiment: log-batches
vary:
  - { together: 4, apart: 2 }
  - { together: 3, apart: 4 }
  - { together: 5, apart: 3 }
setup: { settings: [] }
answer: "facts[type=appended].count"
mistakes:
  each: sends.count
values: { batches: "facts[type=appended].count", size: partitions.orders-0.replicas.1.segmentBytes.sum }
facts: ["facts[type=appended]"]
