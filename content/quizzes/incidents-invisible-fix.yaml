format: 1
kind: challenge
experiment: incidents-invisible
setup: { stage: alert }
settings: { min.insync.replicas: [1, 2, 3], auto.offset.reset: [earliest, latest] }
actions: [cut, elect]
par: 1
solution: { actions: [{ at: 21s, heal: all }] }
goal:
  all-read: { consumers.billing.read.value: [o0, o1, o2] }
  copied: { "ledger[value=o2].first.holders.count": { min: 2 } }
