# A short stall only holds back the automatic commit. A long one costs the member its place: its commit of a chosen
# offset fails, and the other member starts from the offset that was chosen in time.
format: 1
brokers: 1
topics:
  jobs: {}
producers:
  app: {}
consumers:
  ann: &worker
    topic: jobs
    group.id: workers
    auto.offset.reset: earliest
    enable.auto.commit: false
    heartbeat.interval.ms: 500
    max.poll.interval.ms: 4000
  bob: *worker
  auto: { topic: jobs, auto.offset.reset: earliest, auto.commit.interval.ms: 4000 }
steps:
  - send: { by: app, to: jobs, value: "j{n}", count: 4, flush: true }
  - poll: { by: ann, max: 4 }
  - commit: { by: ann, offset: 1 }
  - poll: bob
  - poll: { by: auto, max: 2 }
  - stall: { by: auto, for: 10s }
  - stall: { by: ann, for: 14s }
  - wait: 7s
  - poll: { by: bob, max: 2 }
  - mark: stalled
  - commit: { by: ann, offset: 4 }
  - wait: 3s
expect:
  marks.stalled.committed: { is: { workers: { jobs-0: 1 } } }
  marks.stalled.consumers.ann.assigned: [0]
  consumers.bob.read.value: [j1, j2]
  consumers.ann.error: CommitFailedException
  committed: { is: { workers: { jobs-0: 1 }, auto: { jobs-0: 2 } } }
