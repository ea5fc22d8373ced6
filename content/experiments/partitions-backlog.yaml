# Two keys take turns, and a reader comes only after all four records are written.
format: 1
params: { partitions: 2 }
brokers: 1
topics:
  clicks: { partitions: $partitions }
producers:
  site: {}
consumers:
  late: { topic: clicks, auto.offset.reset: earliest, enable.auto.commit: false }
steps:
  - send: { by: site, to: clicks, key: bob, value: 1, flush: true }
  - send: { by: site, to: clicks, key: kim, value: 2, flush: true }
  - send: { by: site, to: clicks, key: bob, value: 3, flush: true }
  - send: { by: site, to: clicks, key: kim, value: 4, flush: true }
  - mark: written
  - poll: late
expect:
  sends[result=acked].count: 4
