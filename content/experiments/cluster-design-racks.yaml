# A rack fails. Replicas placed by rack keep every partition writable; replicas placed by broker number don't.
format: 1
brokers: $brokers
topics:
  trips: $topic
producers:
  app: { acks: all, retries: 0 }
params:
  brokers: [{ id: 1, rack: a }, { id: 2, rack: a }, { id: 3, rack: b }, { id: 4, rack: b }, { id: 5, rack: c }, { id: 6, rack: c }]
  topic: { partitions: 6, replication.factor: 3, min.insync.replicas: 2 }
  rack: a
  writable: 6
variants:
  blind:
    topic: { replicas: [[1, 2, 3], [2, 3, 4], [3, 4, 5], [4, 5, 6], [5, 6, 1], [6, 1, 2]], min.insync.replicas: 2 }
    writable: 4
steps:
  - kill: { rack: $rack }
  - wait: 15s
  - send: { by: app, to: trips, partition: 0, value: r0, flush: true }
  - send: { by: app, to: trips, partition: 1, value: r1, flush: true }
  - send: { by: app, to: trips, partition: 2, value: r2, flush: true }
  - send: { by: app, to: trips, partition: 3, value: r3, flush: true }
  - send: { by: app, to: trips, partition: 4, value: r4, flush: true }
  - send: { by: app, to: trips, partition: 5, value: r5, flush: true }
  - wait: 2s
expect:
  sends[result=acked].count: $writable
