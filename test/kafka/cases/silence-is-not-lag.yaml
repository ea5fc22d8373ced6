# Lag is measured against the log end, so an unreachable follower of a quiet partition is in sync until a write.
format: 1
brokers: 2
config: { replica.lag.time.max.ms: 4000 }
topics:
  alarms: { replicas: [[2, 1]] }
producers:
  panel: {}
steps:
  - send: { by: panel, to: alarms, value: armed, flush: true }
  - wait: 1500ms
  - cut: [1, 2]
  - wait: 10s
  - mark: quiet
  - send: { by: panel, to: alarms, value: tripped }
  - wait: 4s
