format: 1
kind: choice
experiment: delivery-retry
view: statuses
vary:
  - { done: 3, key: B, value: paid, rest: 1 }
  - { done: 2, key: B, value: new, rest: 2 }
setup: { settings: [], stage: failed }
options:
  none: { "statuses[isStale=true].key": [] }
  first: { "statuses[isStale=true].key": [A] }
  second: { "statuses[isStale=true].key": [B] }
facts: ["facts[type=records-read]"]
