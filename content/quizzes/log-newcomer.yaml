format: 1
kind: number
experiment: log-newcomer
vary:
  - { start: latest, before: 3, after: 2 }
  - { start: earliest, before: 2, after: 3 }
  - { start: latest, before: 4, after: 1 }
setup: { settings: [auto.offset.reset] }
answer: consumers.report.read.count
cases:
  latest: { settings.auto.offset.reset: latest }
  earliest: { settings.auto.offset.reset: earliest }
values: { read: consumers.report.read.value }
facts: ["facts[type=position-set]", "facts[type=records-read]"]
