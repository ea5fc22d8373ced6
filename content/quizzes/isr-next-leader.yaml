format: 1
kind: number
experiment: isr-passed-over
vary: { link: [[1, 2], [1, 3], [2, 3]] }
answer: partitions.orders-0.leader
values: { isr: marks.outside.partitions.orders-0.isr }
facts: ["facts[type=isr-changed][reason=lag]", "facts[type=leader-elected]"]
