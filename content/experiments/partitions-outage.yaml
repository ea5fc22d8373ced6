# Three keys, each in its own partition, write twice. The partitions lie on the brokers out of numerical order.
format: 1
# For the challenge: the key that it asks to hold up, and the broker that has it.
params: { spare: joe, home: 3 }
brokers: 3
topics:
  clicks: { replicas: [[2], [3], [1]] }
producers:
  site: {}
steps:
  - send: { by: site, to: clicks, key: bob, value: b1, flush: true }
  - send: { by: site, to: clicks, key: joe, value: j1, flush: true }
  - send: { by: site, to: clicks, key: ann, value: a1, flush: true }
  - mark: ready
  - wait: 6s
  - send: { by: site, to: clicks, key: bob, value: b2 }
  - send: { by: site, to: clicks, key: joe, value: j2 }
  - send: { by: site, to: clicks, key: ann, value: a2 }
  - wait: 2s
settle: 5s
expect:
  sends.partition.distinct.count: 3
  ledger[key=joe].holders.flat.distinct: [3]
