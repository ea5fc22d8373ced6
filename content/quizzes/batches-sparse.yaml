format: 1
kind: number
experiment: batches-linger
vary:
  - { linger: 50, gap: 80ms, count: 6 }
  - { linger: 50, gap: 20ms, count: 12 }
  - { linger: 20, gap: 15ms, count: 10 }
view: linger
setup: { settings: [linger.ms] }
answer: "facts[type=request-sent].count"
values: { most: "facts[type=request-sent].first.records.count" }
facts: ["facts[type=appended]"]
