format: 1
kind: order
experiment: retries-reorder
vary:
  - { asked: five, count: 2 }
  - { asked: five, count: 3 }
  - { asked: idem, count: 2 }
  - { asked: idem, count: 3 }
  - { asked: one, count: 2 }
  - { asked: one, count: 3 }
  - { asked: five, count: 6, every: 500ms }
answer: partitions.$asked-0.records.value
cases:
  reversed: { params.asked: five }
  queued: { params.count: 6 }
  single: { params.asked: one }
  numbered: { params.asked: idem }
facts: ["facts[type=appended][broker=2][partition=$asked-0]"]
