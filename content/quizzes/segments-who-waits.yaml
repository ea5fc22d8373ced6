format: 1
kind: choice
experiment: segments-cache
vary:
  - { late: 2500ms, rest: 21s }
  - { pace: 4s, late: 90s }
view: page-cache
setup: { settings: [] }
options:
  nobody: { "cacheReads[isHit=false].count": 0 }
  replay: { "cacheReads[isHit=false].consumer.distinct": [replay] }
  both: { "cacheReads[isHit=false].consumer.distinct.count": 2 }
facts: ["facts[type=consumer-joined]"]
