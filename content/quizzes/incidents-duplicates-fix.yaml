format: 1
kind: challenge
experiment: retries-lost-response
settings: { retries: [0, 2147483647], max.in.flight.requests.per.connection: [1, 5], enable.idempotence: [false, true] }
survives: { faults: 1, harms: [duplicate, reorder] }
par: 1
solution: { settings: { enable.idempotence: true } }
goal:
  once: { "ledger[fates=duplicated].count": 0 }
