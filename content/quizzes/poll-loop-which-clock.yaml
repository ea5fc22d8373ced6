format: 1
kind: choice
experiment: poll-loop-stall
view: poll-clocks
vary:
  - { trouble: { stall: { by: ant, for: 8s } } }
  - { trouble: { crash: ant }, ending: { wait: 1s }, session: 12000, limit: 5000 }
  - { session: 45000, limit: 12000 }
setup: { settings: [session.timeout.ms, max.poll.interval.ms], stage: before }
options:
  stays: { "facts[type=consumer-left].count": 0 }
  session: { "facts[type=consumer-left].reason": [session-expired] }
  poll: { "facts[type=consumer-left].reason": [poll-overdue] }
facts: ["facts[type=consumer-stalled]", "facts[type=consumer-crashed]", "facts[type=consumer-left]", "facts[type=offset-committed]"]
