# Two stale replicas are up and the partition stays offline. A forced election goes by the assignment, not by who has more.
format: 1
brokers: 3
config: { broker.session.timeout.ms: 4000, broker.heartbeat.interval.ms: 500 }
topics:
  moves: { replicas: [[3, 1, 2]] }
producers:
  board: {}
steps:
  - send: { by: board, to: moves, value: e4, flush: true }
  - stop: 1
  - send: { by: board, to: moves, value: e5, flush: true }
  - stop: 2
  - send: { by: board, to: moves, value: Nf3, flush: true }
  - kill: 3
  - wait: 7s
  - start: [1, 2]
  - wait: 3s
  - mark: nobody-clean
  - elect: { topic: moves, type: unclean }
  - wait: 4s
  - send: { by: board, to: moves, value: c5, flush: true }
  - start: 3
  - wait: 4s
