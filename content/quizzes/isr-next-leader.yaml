format: 1
kind: number
experiment: isr-passed-over
vary:
  - { link: [1, 2] }
  - { link: [1, 3] }
  - { link: [2, 3] }
  - { link: [2, 3], order: [1, 3, 2] }
  - { link: [1, 3], order: [1, 3, 2] }
setup: { settings: [replica.lag.time.max.ms] }
show: [basics, before-acks]
answer: partitions.orders-0.leader
values: { isr: marks.outside.partitions.orders-0.isr }
facts: ["facts[type=isr-changed][reason=lag]", "facts[type=leader-elected]"]
