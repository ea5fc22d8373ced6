format: 1
kind: choice
experiment: retention-backdated
vary: { stamp: [CreateTime, LogAppendTime] }
setup: { settings: [retention.ms, message.timestamp.type, log.retention.check.interval.ms] }
options:
  refused: { "sends[result=failed].count": { min: 1 } }
  kept: { partitions.archive-0.records.count: 3 }
  deleted: { "sends[result=acked].count": 3, partitions.archive-0.records.count: 0 }
facts: ["facts[type=send-acked]", "facts[type=segment-deleted]"]
