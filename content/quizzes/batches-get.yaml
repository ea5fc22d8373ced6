format: 1
kind: number
experiment: batches-send
vary:
  - { waits: true, count: 4, linger: 1000 }
  - { waits: true, count: 3, linger: 2000 }
  - { waits: true, count: 6, linger: 500 }
view: batching
setup: { settings: [linger.ms], steps: false }
answer: marks.returned.atMs
unit: s
within: 0.3
mistakes:
  once: ledger.first.latencyMs
values: { requests: "facts[type=request-sent].count" }
facts: ["facts[type=send-acked]"]
