# A topic's partitions lie on different brokers. With one copy of each, a stopped broker holds up only the keys of
# its own partition, and the producer sends them nowhere else.
format: 1
params: { victim: 2, replicas: [[1], [2], [3]], away: 3s }
brokers: 3
topics:
  clicks: { replicas: $replicas }
producers:
  site: {}
steps:
  - send: { by: site, to: clicks, key: bob, value: b1 }
  - send: { by: site, to: clicks, key: joe, value: j1 }
  - send: { by: site, to: clicks, key: ann, value: a1 }
  - wait: 2s
  - stop: $victim
  - wait: 2s
  - send: { by: site, to: clicks, key: bob, value: b2 }
  - send: { by: site, to: clicks, key: joe, value: j2 }
  - send: { by: site, to: clicks, key: ann, value: a2 }
  - wait: $away
  - mark: down
  - start: $victim
  - wait: 6s
expect:
  marks.down.sends[result=pending].count: 1
  marks.down.health.offline.count: 1
  sends[result=acked].count: 6
