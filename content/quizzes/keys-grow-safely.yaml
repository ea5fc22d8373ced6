format: 1
kind: challenge
experiment: keys-growth
vary: { order: [o1, o3] }
view: overtaking
setup: { stage: queued, settings: [] }
actions: [poll, commit]
goal:
  in-order: { "facts[type=records-read].records.flat.distinct": [0, 1] }
  once: { "ledger[fates=read-twice].count": 0 }
par: 2
solution: { actions: [{ at: 1s, poll: w1 }, { at: 4s, commit: w1 }] }
