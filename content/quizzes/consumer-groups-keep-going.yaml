format: 1
kind: challenge
experiment: consumer-groups-restart
view: group
params: { session: 45000 }
setup: { settings: [] }
settings:
  partition.assignment.strategy: [range, roundrobin, cooperative-sticky]
  session.timeout.ms: [10000, 45000, 120000]
goal:
  healthy-reads: { marks.waiting.consumers.ant.read.count: 3 }
  orphan-read: { "ledger[partition=1][fates=read].count": 3 }
par: 2
solution: { settings: { partition.assignment.strategy: cooperative-sticky, session.timeout.ms: 10000 } }
