format: 1
kind: choice
experiment: retention-tombstone
vary:
  - { away: 20h }
  - { away: 30h }
  - { away: 5d, last: { wait: 1h } }
setup: { settings: [segment.ms, delete.retention.ms] }
show: [segments]
options:
  told: { "consumers.cache.read[value=null].count": 1 }
  stale: { "consumers.cache.read[value=null].count": 0, consumers.cache.error: null }
  error: { consumers.cache.error: { not: null } }
facts: ["facts[type=log-compacted]", "facts[type=records-read].last"]
