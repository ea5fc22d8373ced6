# Each partition counts its own offsets. The newest record of the topic goes to a quiet partition and gets offset 0.
format: 1
params: { busy: 4, quiet: 1 }
brokers: 1
topics:
  clicks: { partitions: 2 }
producers:
  site: {}
steps:
  - send: { by: site, to: clicks, partition: 0, key: bob, value: "old{n}", count: $busy, every: 500ms }
  - wait: 4s
  - send: { by: site, to: clicks, partition: 1, key: kim, value: "new{n}", count: $quiet, flush: true }
  - wait: 1s
expect:
  partitions.clicks-0.logEndOffset: $busy
  sends[value=new0].offset: [0]
