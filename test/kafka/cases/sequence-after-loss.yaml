# An idempotent producer goes on after the records that it had confirmed were lost, wholly in one topic and partly in the other.
format: 1
brokers: 2
config: { broker.session.timeout.ms: 4000, broker.heartbeat.interval.ms: 500 }
topics:
  gone: { replicas: [[1, 2]], unclean.leader.election.enable: true }
  torn: { replicas: [[1, 2]], unclean.leader.election.enable: true }
producers:
  first: {}
  second: {}
steps:
  - send: { by: second, to: torn, value: kept, flush: true }
  - stop: 2
  - send: { by: first, to: gone, value: "lost-{n}", count: 2, flush: true }
  - send: { by: second, to: torn, value: "lost-{n}", count: 2, flush: true }
  - kill: 1
  - wait: 7s
  - start: 2
  - wait: 3s
  - send: { by: first, to: gone, value: "after-{n}", count: 2, flush: true }
  - send: { by: second, to: torn, value: "after-{n}", count: 2, flush: true }
  - wait: 1s
