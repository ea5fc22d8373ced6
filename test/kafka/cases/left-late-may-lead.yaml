# Broker 1 leaves while the minimum still holds, and broker 3 as it fails. Only broker 3 is sure to have every committed record.
format: 1
brokers: 3
config: { broker.session.timeout.ms: 4000, broker.heartbeat.interval.ms: 500 }
topics:
  bids: { replicas: [[2, 1, 3]], min.insync.replicas: 2 }
producers:
  floor: {}
steps:
  - stop: 1
  - send: { by: floor, to: bids, value: 400-won, flush: true }
  - wait: 1500ms
  - stop: 3
  - kill: 2
  - wait: 7s
  - start: 1
  - wait: 3s
  - mark: early-leaver-waits
  - start: 3
  - wait: 5s
