# A long linger gathers records until batch.size, and each batch costs one header on disk.
format: 1
brokers: 1
topics:
  bulk: {}
  stamped: { message.timestamp.type: LogAppendTime, retention.ms: 60000, max.message.bytes: 2000 }
config: { log.retention.check.interval.ms: 1000 }
producers:
  truck: { linger.ms: 2000, batch.size: 1000 }
  van: {}
steps:
  - send: { by: truck, to: bulk, key: "k{n}", value: crate, count: 10, size: 200, headers: { origin: incheon } }
  - wait: 1s
  - mark: last-batch-lingers
  - send: { by: van, to: stamped, value: backdated, age: 1d, flush: true }
  - send: { by: van, to: stamped, value: oversize, size: 3000, flush: true }
  - wait: 3s
