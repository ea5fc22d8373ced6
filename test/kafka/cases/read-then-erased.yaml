# An unclean election erases records that were confirmed and read. The reader, now past the end of the
# history that survives, goes back to where the two histories part.
format: 1
brokers: 2
config: { broker.session.timeout.ms: 4000, broker.heartbeat.interval.ms: 500 }
topics:
  scores: { replicas: [[2, 1]], unclean.leader.election.enable: true }
producers:
  referee: { enable.idempotence: false }
consumers:
  screen: { topic: scores, auto.offset.reset: earliest, enable.auto.commit: false }
steps:
  - send: { by: referee, to: scores, value: kick-off, flush: true }
  - stop: 1
  - send: { by: referee, to: scores, value: "goal-{n}", count: 2, flush: true }
  - poll: screen
  - kill: 2
  - wait: 7s
  - start: 1
  - wait: 3s
  - send: { by: referee, to: scores, value: "corner-{n}", count: 3, flush: true }
  - mark: two-histories
  - start: 2
  - wait: 4s
  - poll: screen
