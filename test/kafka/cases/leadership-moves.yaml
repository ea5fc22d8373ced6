# Leadership follows the assignment: at once on a stop, after the session on a crash, and back only when asked.
format: 1
brokers: 3
topics:
  shifts: { replicas: [[2, 1, 3]] }
producers:
  rota: {}
steps:
  - send: { by: rota, to: shifts, value: monday, flush: true }
  - wait: 1s
  - stop: 2
  - wait: 1s
  - mark: handed-over
  - kill: 1
  - wait: 4s
  - mark: dead-but-leading
  - wait: 9s
  - mark: replaced
  - start: 2
  - wait: 4s
  - mark: returned-as-follower
  - elect: { topic: shifts, type: preferred }
  - wait: 2s
