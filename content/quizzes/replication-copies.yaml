format: 1
kind: number
experiment: replication-spread
view: copies
show: [basics]
vary: { factor: [2, 3] }
answer: ledger.holders.flat.count
mistakes: { once: sends.count, leader-apart: { offset: 3 } }
facts: ["facts[type=appended].first", "facts[type=replicated].first"]
