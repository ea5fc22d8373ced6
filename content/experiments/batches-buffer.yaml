# With the broker away, batches use up buffer.memory. The next send waits out max.block.ms and fails; the rest arrive later.
format: 1
brokers: 1
config: { broker.session.timeout.ms: 4000, broker.heartbeat.interval.ms: 500 }
topics:
  clicks: { replicas: [[1]] }
producers:
  app: { buffer.memory: $memory, batch.size: 16384, max.block.ms: 2000 }
params: { memory: 49152, size: 7000, count: 7 }
steps:
  - stop: 1
  - wait: 1s
  - send: { by: app, to: clicks, key: A, value: "c{n}", count: $count, size: $size, every: 200ms }
  - wait: 6s
  - mark: away
  - start: 1
  - wait: 6s
expect:
  sends[result=acked].count: 6
  sends.last.error: BufferExhaustedException
