# A commit outlives its retention while the group has a member, and goes that long after the last one has left.
format: 1
brokers: 1
config: { offsets.retention.minutes: 1, offsets.retention.check.interval.ms: 1000 }
topics:
  jobs: { replicas: [[1]] }
producers:
  app: {}
consumers:
  early: { topic: jobs, auto.offset.reset: earliest }
  late: { topic: jobs, auto.offset.reset: earliest, enable.auto.commit: false }
steps:
  - send: { by: app, to: jobs, value: one, flush: true }
  - poll: { by: late, max: 1 }
  - commit: late
  - poll: { by: early, max: 1 }
  - close: early
  - wait: 20s
  - close: late
  - wait: 46s
  - mark: one-is-gone
  - poll: early
  - close: early
