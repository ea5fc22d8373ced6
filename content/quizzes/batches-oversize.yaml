format: 1
kind: choice
experiment: batches-full
vary:
  - { count: 3, size: 20000 }
  - { count: 3, size: 4000 }
  - { count: 3, size: 9000 }
view: batching
setup: { settings: [linger.ms, batch.size], steps: false }
options:
  together: { "facts[type=request-sent].count": 1 }
  apart: { "facts[type=request-sent].count": 3 }
  pieces: { "facts[type=request-sent].count": { min: 4 } }
  refused: { sends.result.distinct: [failed] }
facts: ["facts[type=appended]"]
