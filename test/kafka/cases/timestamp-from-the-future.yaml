# A timestamp over an hour ahead is refused with its whole batch, unless the broker stamps the records itself. One that
# is let in keeps its segment past retention.ms.
format: 1
brokers: 1
config: { log.retention.check.interval.ms: 500 }
topics:
  strict: { replicas: [[1]] }
  stamped: { replicas: [[1]], message.timestamp.type: LogAppendTime }
  brief: { replicas: [[1], [1]], retention.ms: 1000 }
producers:
  app: { linger.ms: 300 }
steps:
  - send: { by: app, to: brief, value: early, partition: 0, ahead: 30m, flush: true }
  - send: { by: app, to: brief, value: timely, partition: 1, flush: true }
  - send: { by: app, to: stamped, value: alone, ahead: 2h, flush: true }
  - send: { by: app, to: strict, value: neighbour }
  - send: { by: app, to: strict, value: alone, ahead: 2h, flush: true }
  - send: { by: app, to: strict, value: "pair-{n}", count: 2, ahead: 2h }
  - wait: 2s
  - send: { by: app, to: strict, value: timely, flush: true }
  - wait: 3s
