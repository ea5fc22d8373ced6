# A seek by time finds the first record that is young enough; a seek to either end needs no record.
format: 1
brokers: 1
topics:
  audit: { replicas: [[1]] }
producers:
  clerk: {}
consumers:
  probe: { topic: audit, enable.auto.commit: false }
steps:
  - send: { by: clerk, to: audit, value: morning, age: 5h, flush: true }
  - send: { by: clerk, to: audit, value: noon, age: 2h, flush: true }
  - send: { by: clerk, to: audit, value: evening, age: 10m, flush: true }
  - seek: { by: probe, ago: 3h }
  - poll: { by: probe, max: 1 }
  - seek: { by: probe, to: earliest }
  - poll: { by: probe, max: 1 }
  - seek: { by: probe, ago: 1m }
  - poll: probe
  - mark: at-the-end
  - seek: { by: probe, to: latest }
  - send: { by: clerk, to: audit, value: night, flush: true }
  - consume: probe
  - wait: 2s
  - pause: probe
  - commit: probe
