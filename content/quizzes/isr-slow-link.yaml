format: 1
kind: choice
experiment: isr-slow
vary:
  - {}
  - { delay: 8s }
  - { link: [2, 3], delay: 2s }
  - { link: [1, 2], delay: 1s }
view: isr-timer
setup: { settings: [replica.lag.time.max.ms] }
options:
  dropped: { "facts[type=isr-changed].count": { min: 1 } }
  unnoticed: { "facts[type=isr-changed].count": 0, ledger.last.latencyMs: { max: 199 } }
  dragged: { "facts[type=isr-changed].count": 0, ledger.last.latencyMs: { min: 200 } }
values: { latency: ledger.last.latencyMs }
facts: ["facts[type=link-slowed]", "facts[type=send-acked].last"]
