# A segment's age is that of its youngest record. When all have expired, even the active segment goes, and offsets go on.
format: 1
brokers: 1
config: { log.retention.check.interval.ms: 1000 }
topics:
  spared: { retention.ms: 86400000 }
  emptied: { retention.ms: 86400000 }
producers:
  importer: {}
steps:
  - send: { by: importer, to: spared, value: today, flush: true }
  - send: { by: importer, to: spared, value: last-week, age: 7d, flush: true }
  - send: { by: importer, to: emptied, value: "last-week-{n}", count: 2, age: 7d }
  - wait: 4s
  - mark: swept
  - send: { by: importer, to: emptied, value: today, flush: true }
