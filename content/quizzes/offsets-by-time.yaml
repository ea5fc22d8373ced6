format: 1
kind: number
experiment: offsets-rewind
view: rewind
vary: { ago: [4h, 7h, 90m] }
setup: { settings: [], stage: caught-up }
answer: consumers.billing.read.last.offset
mistakes:
  older: { offset: -1 }
  commit: committed.billing.orders-0
values: { found: consumers.billing.read.last.offset }
facts: ["facts[type=position-set].last"]
