format: 1
kind: choice
experiment: poll-loop-expiry
vary:
  - { away: 10d, reset: latest }
  - { away: 5d, reset: earliest }
  - { away: 10d, reset: earliest }
setup: { settings: [offsets.retention.minutes, retention.ms, auto.offset.reset], stage: closed }
options:
  new: { consumers.ant.read.value: [old, new] }
  all: { consumers.ant.read.value: [old, old, new] }
  none: { consumers.ant.read.value: [old] }
facts: ["facts[type=offsets-expired]", "facts[type=position-set].last"]
