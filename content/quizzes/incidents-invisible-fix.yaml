format: 1
kind: challenge
experiment: incidents-invisible
setup: { stage: alert, settings: [acks] }
alter: { orders/min.insync.replicas: [1, 2, 3] }
actions: [cut, elect]
par: 1
solution: { actions: [{ at: 21s, heal: all }] }
goal:
  all-read: { consumers.billing.read.value: [o0, o1, o2] }
  copied: { "ledger[value=o2].first.holders.count": { min: 2 }, "facts[type=watermark-advanced][isr!=2][isr!=3].count": 0 }
