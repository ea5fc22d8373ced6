format: 1
kind: challenge
experiment: log-stale-clock
settings:
  acks: [1, all]
  auto.offset.reset: [earliest, latest]
  message.timestamp.type: [CreateTime, LogAppendTime]
goal:
  delivered: { consumers.billing.read.count: 1 }
par: 1
solution: { settings: { message.timestamp.type: LogAppendTime } }
