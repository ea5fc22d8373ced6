# Whether a broker that stopped cleanly, or crashed, can come straight back shows in the state 6 s later.
format: 1
brokers: 2
config: { broker.session.timeout.ms: 12000 }
topics:
  tasks: { replicas: [[1, 2]] }
actions:
  - { at: 1s, stop: 1 }
  - { at: 4s, start: 1 }
  - { at: 10s, mark: within-the-old-session }
  - { at: 24s, mark: after-it }
settle: 1s
