format: 1
kind: choice
experiment: quorum-outage
view: quorum
vary:
  - { acks: 1, next: 2, minIsr: 2 }
  - { acks: all, next: 2, minIsr: 1 }
  - { acks: 1, next: 1, minIsr: 1 }
setup: { settings: [acks, min.insync.replicas], stage: controllers-down, through: broker-down }
options:
  visible: { marks.broker-down.sends.last.result: acked, marks.broker-down.partitions.orders-0.highWatermark: 3 }
  hidden: { marks.broker-down.sends.last.result: acked, marks.broker-down.partitions.orders-0.highWatermark: 2 }
  waits: { marks.broker-down.sends.last.result: pending }
cases:
  follower: { params.next: 2 }
  leader: { params.next: 1 }
facts: ["facts[type=pre-vote-failed].first", "facts[type=broker-down]", "facts[type=follower-lagging].first"]
