format: 1
kind: choice
experiment: isr-crash
vary: [{ fault: { isolate: 3 } }, { fault: { cut: [2, 3] } }, { fault: { cut: [1, 2] } }, { fault: { power-off: 2 } }]
setup: { settings: [] }
show: [basics, before-acks]
options:
  none: { ledger.first.result: acked, ledger.first.latencyMs: { max: 999 } }
  session: { ledger.first.result: acked, ledger.first.latencyMs: { min: 1000, max: 10000 } }
  limit: { ledger.first.result: pending }
facts: ["facts[type=link-cut]", "facts[type=broker-fenced]", "facts[type=isr-changed]", "facts[type=send-acked]"]
