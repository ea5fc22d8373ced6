# An eligible replica whose disk is replaced is no longer eligible, and a topic with one replica comes back empty.
format: 1
brokers: 3
config: { broker.session.timeout.ms: 4000, broker.heartbeat.interval.ms: 500 }
topics:
  maps: { replicas: [[1, 2, 3]], min.insync.replicas: 3 }
  draft: { replicas: [[2]] }
producers:
  survey: {}
steps:
  - send: { by: survey, to: maps, value: coast, flush: true }
  - send: { by: survey, to: draft, value: sketch, flush: true }
  - wait: 1500ms
  - stop: 2
  - stop: 3
  - stop: 1
  - wipe: 2
  - start: 2
  - wait: 4s
  - mark: blank-disk-back
  - start: 3
  - wait: 6s
