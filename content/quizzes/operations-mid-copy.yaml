format: 1
kind: choice
experiment: operations-grow
view: replica-copy
vary:
  - { minimum: 2, acks: 1 }
  - { replicas: [[1, 2]], minimum: 3 }
  - { minimum: 1, acks: all }
setup: { settings: [min.insync.replicas, acks], stage: before }
options:
  refused: { "sends[value=mid].result": [failed] }
  hidden: { "facts[type=watermark-held].count": { min: 1 }, "sends[value=mid].result": [acked] }
  normal: { "facts[type=watermark-held].count": 0, "sends[value=mid].result": [acked] }
facts: ["facts[type=reassignment-started]", "facts[type=append-refused]", "facts[type=watermark-held]", "facts[type=isr-changed].first"]
