format: 1
kind: choice
experiment: partitions-backlog
vary: { partitions: [2, 1, 3] }
view: merge
setup: { stage: written }
options:
  as-sent: { consumers.late.read.value: [1, 2, 3, 4] }
  shuffled: { "consumers.late.read[partition=0].value.first": { not: 1 } }
  by-partition:
    consumers.late.read.value: { not: [1, 2, 3, 4] }
    consumers.late.read.count: 4
    "consumers.late.read[partition=0].value": [1, 3]
  one-partition: { consumers.late.read.count: { max: 3 } }
values: { order: consumers.late.read.value }
facts: ["facts[type=records-read]"]
