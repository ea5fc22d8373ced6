format: 1
kind: set
experiment: isr-idle
vary: { link: [[1, 3], [2, 3], [1, 2]] }
setup: { settings: [replica.lag.time.max.ms] }
answer: partitions.orders-0.isr
from: [1, 2, 3]
cases:
  shrunk: { partitions.orders-0.isr.count: 2 }
  whole: { partitions.orders-0.isr.count: 3 }
facts: ["facts[type=link-cut]", "facts[type=follower-lagging]", "facts[type=isr-changed]", "facts[type=send-acked].last"]
