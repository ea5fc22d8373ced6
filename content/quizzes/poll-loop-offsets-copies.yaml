format: 1
kind: choice
experiment: poll-loop-coordinator
show: [basics]
vary:
  - { copies: [[3, 2]], minimum: 2, stopped: 2 }
  - { copies: [[3, 1, 2]], minimum: 2, stopped: 3 }
  - { copies: [[3]], stopped: 1 }
setup: { settings: [__consumer_offsets/min.insync.replicas], stage: before }
options:
  both: { committed.billing.orders-0: 2, consumers.ant.error: { is: null } }
  reads: { consumers.ant.read.count: 2, consumers.ant.error: TimeoutException }
  neither: { consumers.ant.read.count: 1 }
facts: ["facts[type=coordinator-loaded]", "facts[type=group-write-failed]", "facts[type=consumer-error]", "facts[type=offset-committed].last"]
