# Retention goes by the timestamps in the records. Month-old events are deleted at the first check after they are
# written, unless the broker stamps them itself.
format: 1
params: { stamp: CreateTime, kept: 0, age: 30d }
variants:
  append-time: { stamp: LogAppendTime, kept: 3 }
brokers: 1
config: { log.retention.check.interval.ms: 2000 }
topics:
  archive: { message.timestamp.type: $stamp }
producers:
  importer: { linger.ms: 200 }
steps:
  - send: { by: importer, to: archive, value: "old{n}", count: 3, age: $age }
  - wait: 6s
expect:
  sends[result=acked].count: 3
  partitions.archive-0.records.count: $kept
