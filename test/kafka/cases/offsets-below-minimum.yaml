# Each group has its own offsets partition. One under its minimum takes no commit, while reading goes on.
format: 1
brokers: 3
topics:
  jobs: { replicas: [[1]] }
  __consumer_offsets: { replicas: [[3, 1], [1, 2], [2, 3]], min.insync.replicas: 2 }
producers:
  app: {}
consumers:
  spared: { topic: jobs, group.id: billing, auto.offset.reset: earliest, enable.auto.commit: false }
  stuck:
    {
      topic: jobs,
      group.id: mail,
      auto.offset.reset: earliest,
      enable.auto.commit: false,
      default.api.timeout.ms: 3000,
    }
steps:
  - send: { by: app, to: jobs, value: "v{n}", count: 2, flush: true }
  - send: { by: app, to: __consumer_offsets, key: k, value: v, partition: 0, flush: true }
  - poll: { by: spared, max: 1 }
  - poll: { by: stuck, max: 1 }
  - commit: spared
  - commit: stuck
  - stop: 3
  - wait: 2s
  - poll: { by: spared, max: 1 }
  - poll: { by: stuck, max: 1 }
  - commit: spared
  - commit: stuck
  - mark: refused
  - start: 3
  - wait: 6s
  - commit: stuck
