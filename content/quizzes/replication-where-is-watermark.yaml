format: 1
kind: number
experiment: replication-watermark
vary: { first: [3, 4], second: [2, 1], third: [1, 2] }
setup: { settings: [], through: uneven }
show: [basics, before-acks]
answer: marks.uneven.partitions.orders-0.highWatermark
mistakes:
  log-end: marks.uneven.partitions.orders-0.logEndOffset
  majority: marks.uneven.partitions.orders-0.replicas.2.logEndOffset
  last-offset: { offset: -1 }
values:
  leader: marks.uneven.partitions.orders-0.logEndOffset
  middle: marks.uneven.partitions.orders-0.replicas.2.logEndOffset
  shortest: marks.uneven.partitions.orders-0.replicas.3.logEndOffset
facts: ["facts[type=watermark-advanced].first", "facts[type=poll-ended].first"]
