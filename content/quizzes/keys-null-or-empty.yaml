format: 1
kind: choice
experiment: keys-sticky
vary:
  - { key: null, batch: 8192 }
  - { key: "", batch: 4096 }
  - { key: null, batch: 4096 }
view: stays
options:
  round-robin: { partitions.*.logEndOffset: [15, 15, 15, 15] }
  stays:
    "facts[type=record-sent].placement.distinct": [sticky]
    partitions.*.logEndOffset: { not: [15, 15, 15, 15] }
  hashed:
    "facts[type=record-sent].placement.distinct": [key]
    sends.partition.distinct.count: 1
  refused: { "sends[result=failed].count": { min: 1 } }
values: { sizes: partitions.*.logEndOffset }
facts: ["facts[type=record-sent].first", "facts[type=record-sent].last"]
