# Retention passes a stopped follower, which starts over at the leader's log start. Nothing past the watermark is deleted.
format: 1
brokers: 2
config: { log.retention.check.interval.ms: 1000 }
topics:
  film: { replicas: [[1, 2]], segment.bytes: 1048576, retention.bytes: 700000 }
  held: { replicas: [[1, 2]], min.insync.replicas: 2, retention.ms: 60000 }
producers:
  lab: { acks: 1 }
steps:
  - send: { by: lab, to: film, value: leader-tape, flush: true }
  - wait: 1s
  - stop: 2
  - wait: 1s
  - send: { by: lab, to: film, value: "reel-{n}", count: 5, size: 600000, flush: true }
  - send: { by: lab, to: held, value: expired-unseen, age: 1h, flush: true }
  - wait: 4s
  - mark: alone
  - start: 2
  - wait: 7s
