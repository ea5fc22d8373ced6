format: 1
kind: challenge
experiment: retries-deadline
params: { idempotent: false }
settings:
  delivery.timeout.ms: [5000, 8000, 120000]
  max.in.flight.requests.per.connection: [1, 5]
  enable.idempotence: [false, true]
goal:
  once: { "ledger[fates=duplicated].count": 0 }
survives: { faults: 1, harms: [duplicate, reorder] }
par: 2
solution: { settings: { delivery.timeout.ms: 120000, enable.idempotence: true } }
