format: 1
kind: challenge
experiment: replication-spread
view: copies
setup: { stage: written }
actions: [kill, wipe]
aim: break
goal:
  paid-lost: { "ledger[value=paid][fates=lost].count": 1 }
  others-served: { partitions.orders-0.records.value: [new], partitions.orders-2.records.value: [sent] }
par: 2
solution: { actions: [{ at: 3s, wipe: 2 }, { at: 3s, wipe: 3 }] }
