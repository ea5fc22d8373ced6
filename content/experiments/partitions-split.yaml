# One numbered stream is split over the partitions by key. A reader that keeps up sees it as it was sent; one that
# comes late gets it a partition at a time. With a single partition both see the same order.
format: 1
params: { partitions: 3, lateOrder: { not: [1, 2, 3, 4, 5, 6] } }
variants:
  one: { partitions: 1, lateOrder: [1, 2, 3, 4, 5, 6] }
brokers: 1
topics:
  clicks: { partitions: $partitions }
producers:
  site: {}
consumers:
  live: { topic: clicks, group.id: live, auto.offset.reset: earliest, enable.auto.commit: false }
  late: { topic: clicks, group.id: late, auto.offset.reset: earliest, enable.auto.commit: false }
steps:
  - consume: { by: live }
  - wait: 1s
  - send: { by: site, to: clicks, key: bob, value: 1 }
  - wait: 700ms
  - send: { by: site, to: clicks, key: joe, value: 2 }
  - wait: 700ms
  - send: { by: site, to: clicks, key: ann, value: 3 }
  - wait: 700ms
  - send: { by: site, to: clicks, key: bob, value: 4 }
  - wait: 700ms
  - send: { by: site, to: clicks, key: ann, value: 5 }
  - wait: 700ms
  - send: { by: site, to: clicks, key: joe, value: 6 }
  - wait: 1s
  - consume: { by: late, every: 500ms }
  - wait: 5s
expect:
  consumers.live.read.value: [1, 2, 3, 4, 5, 6]
  consumers.late.read.value: $lateOrder
  consumers.late.read.count: 6
