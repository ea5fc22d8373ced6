format: 1
kind: challenge
experiment: overview-outage
view: journey
setup: { stage: ordered, settings: [] }
actions: [start, send, poll]
goal:
  billing: { consumers.billing.read.value: [book, lamp] }
  stock: { consumers.stock.read.value: [book, lamp] }
  once: { sends.count: 2 }
par: 3
solution: { actions: [{ at: 5s, start: 1 }, { at: 12s, poll: billing }, { at: 13s, poll: stock }] }
