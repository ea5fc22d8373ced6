format: 1
kind: choice
experiment: quorum-combined
view: quorum
vary:
  - { brokers: 5, voters: [1, 2, 3], down: [1, 2] }
  - { brokers: 3, voters: [11, 12, 13], down: [1, 2] }
  - { brokers: 4, voters: [1, 2, 3, 4], down: [1, 4] }
  - { brokers: 5, voters: [1, 2, 3, 4, 5], down: [1, 4] }
setup: { settings: [min.insync.replicas], stage: healthy }
options:
  stale: { partitions.orders-0.leader: 1 }
  second: { partitions.orders-0.leader: 2 }
  third: { partitions.orders-0.leader: 3 }
  none: { partitions.orders-0.leader: null }
facts: ["facts[type=pre-vote-failed].first", "facts[type=controller-elected]", "facts[type=leader-elected]"]
