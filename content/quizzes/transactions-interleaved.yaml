format: 1
kind: set
experiment: transactions-interleaved
view: transaction-log
vary: { commits: [ant, bee] }
setup: { stage: both-open, settings: [billing/isolation.level] }
answer: consumers.billing.read.value
from: [s0, a0, b0, a1]
values: { stable: partitions.orders-0.lastStableOffset }
cases:
  half: { consumers.billing.read.count: 2 }
facts: ["facts[type=marker-committed]", "facts[type=poll-ended][consumer=billing]"]
