format: 1
kind: set
experiment: acks-below-minimum
vary:
  - { minimum: 2 }
  - { minimum: 1 }
  - { minimum: 3, second: [] }
  - { minimum: 2, second: [] }
setup: { settings: [min.insync.replicas, fast/acks, safe/acks, safe/retries], through: alone }
show: [basics]
answer: marks.alone.consumers.billing.read.value
from: sends.value
cases:
  under: { marks.alone.health.underMinIsr.count: 1 }
  enough: { marks.alone.health.underMinIsr.count: 0 }
facts: ["facts[type=append-refused]", "facts[type=watermark-held]", "facts[type=poll-ended].first"]
