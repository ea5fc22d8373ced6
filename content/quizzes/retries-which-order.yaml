format: 1
kind: order
experiment: retries-reorder
vary: { asked: [five, idem, one], count: [2, 3] }
answer: partitions.$asked-0.records.value
cases:
  reversed: { params.asked: five }
  single: { params.asked: one }
  numbered: { params.asked: idem }
facts: ["facts[type=appended][broker=2][partition=$asked-0]"]
