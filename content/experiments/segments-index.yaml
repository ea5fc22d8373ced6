# Records two minutes apart fill three segments. The indexes name only every third batch, and a search by time still
# ends at the exact record.
format: 1
params: { interval: 4096, ago: 17m }
brokers: 1
topics:
  events: { segment.ms: 900000, index.interval.bytes: $interval }
producers:
  app: {}
consumers:
  reader: { topic: events, enable.auto.commit: false }
steps:
  - send: { by: app, to: events, value: e0, size: 1430, age: 44m, flush: true }
  - send: { by: app, to: events, value: e1, size: 1430, age: 42m, flush: true }
  - send: { by: app, to: events, value: e2, size: 1430, age: 40m, flush: true }
  - send: { by: app, to: events, value: e3, size: 1430, age: 38m, flush: true }
  - send: { by: app, to: events, value: e4, size: 1430, age: 36m, flush: true }
  - send: { by: app, to: events, value: e5, size: 1430, age: 34m, flush: true }
  - send: { by: app, to: events, value: e6, size: 1430, age: 32m, flush: true }
  - send: { by: app, to: events, value: e7, size: 1430, age: 30m, flush: true }
  - send: { by: app, to: events, value: e8, size: 1430, age: 28m, flush: true }
  - send: { by: app, to: events, value: e9, size: 1430, age: 26m, flush: true }
  - send: { by: app, to: events, value: e10, size: 1430, age: 24m, flush: true }
  - send: { by: app, to: events, value: e11, size: 1430, age: 22m, flush: true }
  - send: { by: app, to: events, value: e12, size: 1430, age: 20m, flush: true }
  - send: { by: app, to: events, value: e13, size: 1430, age: 18m, flush: true }
  - send: { by: app, to: events, value: e14, size: 1430, age: 16m, flush: true }
  - send: { by: app, to: events, value: e15, size: 1430, age: 14m, flush: true }
  - send: { by: app, to: events, value: e16, size: 1430, age: 12m, flush: true }
  - send: { by: app, to: events, value: e17, size: 1430, age: 10m, flush: true }
  - send: { by: app, to: events, value: e18, size: 1430, age: 8m, flush: true }
  - send: { by: app, to: events, value: e19, size: 1430, age: 6m, flush: true }
  - send: { by: app, to: events, value: e20, size: 1430, age: 4m, flush: true }
  - send: { by: app, to: events, value: e21, size: 1430, age: 2m, flush: true }
  - seek: { by: reader, ago: $ago }
  - poll: { by: reader, max: 1 }
expect:
  partitions.events-0.segments: [0, 8, 16]
  partitions.events-0.replicas.1.indexes.1.offsets.offset: [11, 14]
  partitions.events-0.replicas.1.indexes.1.times.offset: [11, 14, 15]
  consumers.reader.read.offset: [14]
