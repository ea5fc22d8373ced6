format: 1
kind: challenge
experiment: segments-crash
variant: power-off
show: [disk]
settings: { min.insync.replicas: [1, 2], flush.messages: [1000000, 100, 1], index.interval.bytes: [4096, 0] }
goal: { nothing-lost: { "ledger[fates=lost].count": 0 } }
survives: { faults: 2, harms: [loss], kinds: [stop, kill, power-off] }
par: 1
solution: { settings: { flush.messages: 1 } }
