# Small records, each in a batch of its own, on three replicas. The batches' headers are a large part of the files.
format: 1
brokers: $brokers
topics:
  clicks: { partitions: $partitions, replication.factor: $factor }
producers:
  site: {}
params: { brokers: 3, partitions: 1, factor: 3, count: 100, size: 100 }
steps:
  - mark: empty
  - send: { by: site, to: clicks, partition: 0, count: $count, size: $size, flush: true }
  - wait: 2s
expect:
  partitions.*.replicas.*.flat.segmentBytes.flat.sum: 51000
