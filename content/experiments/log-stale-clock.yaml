# A device's clock is eight days behind. Under CreateTime its record is already older than the retention time.
format: 1
brokers: 1
config: { log.retention.check.interval.ms: 2000 }
topics:
  meters: { replicas: [[1]], message.timestamp.type: $stamp }
producers:
  device: {}
consumers:
  billing: { topic: meters, auto.offset.reset: earliest, enable.auto.commit: false }
params: { stamp: CreateTime, found: 0 }
variants:
  append-time: { stamp: LogAppendTime, found: 1 }
steps:
  - send: { by: device, to: meters, key: A, value: 17kWh, age: 8d, flush: true }
  - wait: 6s
  - poll: billing
expect:
  sends.result: [acked]
  consumers.billing.read.count: $found
