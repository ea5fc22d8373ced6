format: 1
kind: choice
experiment: retention-backdated
vary:
  - { stamp: CreateTime }
  - { stamp: LogAppendTime }
  - { stamp: CreateTime, age: 5d }
  - { stamp: CreateTime, age: 8d }
  - { stamp: LogAppendTime, age: 400d }
setup: { settings: [retention.ms, message.timestamp.type, log.retention.check.interval.ms] }
options:
  refused: { "sends[result=failed].count": { min: 1 } }
  kept: { partitions.archive-0.records.count: 3 }
  deleted: { "sends[result=acked].count": 3, partitions.archive-0.records.count: 0 }
facts: ["facts[type=send-acked]", "facts[type=segment-deleted]"]
