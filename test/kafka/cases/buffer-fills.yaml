# With the only replica down, two batches fill the buffer. The third send waits out max.block.ms and fails. With
# the broker up, a send only waits its turn. A batch.size above buffer.memory sends nothing.
format: 1
brokers: 1
config: { broker.session.timeout.ms: 4000, broker.heartbeat.interval.ms: 500 }
topics:
  photos: { replicas: [[1]] }
producers:
  hasty: { buffer.memory: 40000, max.block.ms: 2000 }
  patient: { buffer.memory: 40000 }
  cramped: { buffer.memory: 10000 }
steps:
  - send: { by: cramped, to: photos, value: small }
  - stop: 1
  - wait: 1s
  - send: { by: hasty, to: photos, value: "hasty-{n}", count: 3, size: 10000 }
  - wait: 1s
  - mark: full
  - start: 1
  - wait: 5s
  - send: { by: patient, to: photos, value: "patient-{n}", count: 6, size: 10000 }
  - wait: 2s
