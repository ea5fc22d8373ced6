format: 1
kind: number
experiment: isr-idle
vary: { silence: [1m, 1h] }
setup: { through: quiet }
answer: marks.quiet.partitions.orders-0.isr.count
mistakes: { dropped: { offset: -1 } }
facts: ["facts[type=link-cut]", "facts[type=follower-lagging]"]
