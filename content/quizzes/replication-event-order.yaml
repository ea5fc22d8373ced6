format: 1
kind: order
experiment: replication-fetch
vary:
  - { acks: all }
  - { acks: 1 }
  - { opening: { wait: 1s }, later: [{ at: 6s, consume: billing }] }
setup: { settings: [] }
events:
  append: "facts[type=appended]"
  copy: "facts[type=replicated][broker=2]"
  watermark: "facts[type=watermark-advanced]"
  read: "facts[type=records-read]"
  learned: "facts[type=watermark-learned][broker=2]"
facts:
  - facts[type=appended]
  - facts[type=replicated][broker=2]
  - facts[type=watermark-advanced]
  - facts[type=records-read]
  - facts[type=watermark-learned][broker=2]
