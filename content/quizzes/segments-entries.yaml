format: 1
kind: number
experiment: segments-sparse
vary:
  - { count: 10, size: 1000 }
  - { count: 11, size: 1500 }
  - { count: 12, size: 2500 }
answer: partitions.events-0.replicas.1.indexes.0.offsets.count
mistakes: { every-record: params.count, first-batch: { offset: 1 } }
values: { offsets: partitions.events-0.replicas.1.indexes.0.offsets.offset }
facts: ["facts[type=appended].last"]
