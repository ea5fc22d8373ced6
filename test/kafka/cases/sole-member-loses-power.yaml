# The last member of the ISR comes back without its unflushed tail. With a minimum of one its log becomes the truth;
# with two, the replica that left last is eligible and has the record; and a log that flushes each write has lost nothing.
format: 1
brokers: 2
config: { broker.session.timeout.ms: 4000, broker.heartbeat.interval.ms: 500 }
topics:
  likes: { replicas: [[2, 1]] }
  loans: { replicas: [[2, 1]], min.insync.replicas: 2 }
  deeds: { replicas: [[2, 1]], flush.messages: 1 }
producers:
  web: {}
steps:
  - send: { by: web, to: likes, value: thumb, flush: true }
  - send: { by: web, to: loans, value: signed, flush: true }
  - send: { by: web, to: deeds, value: sealed, flush: true }
  - wait: 1500ms
  - stop: 1
  - power-off: 2
  - wait: 7s
  - start: 2
  - wait: 3s
  - mark: back-without-its-tail
  - start: 1
  - wait: 5s
