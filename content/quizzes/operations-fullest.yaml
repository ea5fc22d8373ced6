format: 1
kind: number
experiment: operations-bytes
view: disks
vary:
  - { brokers: 4, partitions: 4, factor: 2, count: 8, size: 102400 }
  - { brokers: 5, partitions: 5, factor: 3, count: 5, size: 102400 }
setup: { settings: [], stage: empty }
answer: partitions.clicks-0.replicas.1.segmentBytes.sum
unit: KiB
within: 10
mistakes:
  total: partitions.clicks-0.replicas.*.segmentBytes.flat.sum
facts: ["facts[type=send-acked].last"]
