# The usual safe settings outlast one unclean shutdown. A crash and then a power cut leave only the last leader
# to elect, and the two whole copies are cut to its empty log.
format: 1
brokers: 3
config: { broker.session.timeout.ms: 4000, broker.heartbeat.interval.ms: 500 }
topics:
  tickets: { replicas: [[3, 2, 1]], min.insync.replicas: 2 }
producers:
  kiosk: {}
steps:
  - send: { by: kiosk, to: tickets, value: row-9-seat-4, flush: true }
  - wait: 1500ms
  - stop: 2
  - kill: 1
  - wait: 7s
  - power-off: 3
  - wait: 7s
  - start: [1, 2]
  - wait: 3s
  - mark: copies-without-a-leader
  - start: 3
  - wait: 5s
