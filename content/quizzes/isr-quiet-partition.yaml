format: 1
kind: number
experiment: isr-idle
vary:
  - { silence: 1m }
  - { silence: 1h }
  - { silence: 1m, opening: { send: { by: app, to: orders, key: A, value: "r{n}", count: 2, every: 30s } } }
  - { silence: 1m, link: [2, 3], opening: { send: { by: app, to: orders, key: A, value: "r{n}", count: 2, every: 30s } } }
setup: { settings: [replica.lag.time.max.ms], through: quiet }
answer: marks.quiet.partitions.orders-0.isr.count
mistakes: { dropped: { offset: -1 } }
cases:
  whole: { marks.quiet.partitions.orders-0.isr.count: 3 }
  shrunk: { marks.quiet.partitions.orders-0.isr.count: 2 }
facts: ["facts[type=link-cut]", "facts[type=follower-lagging]"]
