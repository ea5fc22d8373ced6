# A replica on a new disk fetches the log from its start, and is in sync again.
format: 1
brokers: 3
config: { broker.session.timeout.ms: 4000, broker.heartbeat.interval.ms: 500 }
topics:
  scans: { replicas: [[3, 1, 2]], min.insync.replicas: 2 }
producers:
  dock: {}
steps:
  - send: { by: dock, to: scans, value: "pallet-{n}", count: 4, flush: true }
  - wait: 1500ms
  - wipe: 3
  - wait: 7s
  - send: { by: dock, to: scans, value: pallet-4, flush: true }
  - wait: 1500ms
  - mark: disk-gone
  - start: 3
  - wait: 4s
