# The controller moves leadership back by itself at its periodic check, and switching unclean election on
# does nothing for an offline partition until something makes the controller look.
format: 1
brokers: 2
config: { leader.imbalance.check.interval.seconds: 4 }
topics:
  drifted: { replicas: [[1, 2]] }
  stranded: { replicas: [[2, 1]] }
producers:
  app: {}
steps:
  - stop: 1
  - send: { by: app, to: stranded, value: only-on-2, flush: true }
  - start: 1
  - wait: 10s
  - mark: rebalanced
  - stop: 1
  - stop: 2
  - start: 1
  - wait: 2s
  - alter: { topic: stranded, unclean.leader.election.enable: true }
  - wait: 5s
