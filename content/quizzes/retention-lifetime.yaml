format: 1
kind: number
experiment: retention-week
vary:
  - { gap: 3d, rest: 14d }
  - { gap: 9d, rest: 14d }
  - { gap: 5d, rest: 14d }
show: [segments]
answer: facts[type=segment-deleted].first.atMs
unit: d
within: 0.4
values: { lived: "facts[type=segment-deleted].first.atMs" }
cases:
  together: { "facts[type=segment-deleted].first.records.count": 2 }
  alone: { "facts[type=segment-deleted].first.records.count": 1 }
facts: ["facts[type=appended]", "facts[type=segment-deleted]"]
