# Records without a key stay on one partition until they have filled `batch.size`, even when each is sent alone.
# An empty key is a key: it is hashed, and every record goes to the same partition.
format: 1
params: { key: null, batch: 16384, used: { min: 1 } }
variants:
  empty: { key: "", used: 1 }
brokers: 1
topics:
  logs: { partitions: 4 }
producers:
  app: { batch.size: $batch }
steps:
  - send: { by: app, to: logs, key: $key, value: "r{n}", count: 60, size: 1000, flush: true }
expect:
  sends[result=acked].count: 60
  sends.partition.distinct.count: $used
