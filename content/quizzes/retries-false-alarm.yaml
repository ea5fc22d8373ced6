format: 1
kind: challenge
experiment: retries-drop-it
aim: break
settings: { retries: [0, 2147483647] }
actions: [drop-response, send]
goal:
  failed-but-written: { "ledger[fates=failed][fates=committed].count": { min: 1 } }
par: 3
solution:
  settings: { retries: 0 }
  actions:
    - { at: 2s, drop-response: app }
    - { at: 2100ms, send: { by: app, to: orders, key: A, value: r1 } }
