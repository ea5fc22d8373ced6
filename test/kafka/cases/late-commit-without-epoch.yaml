# Under the consumer protocol a member that polled too late commits with no epoch. A group with another member refuses
# that, and an empty one takes it.
format: 1
brokers: 1
topics:
  jobs: {}
producers:
  app: {}
consumers:
  sole: &worker
    topic: jobs
    group.protocol: consumer
    auto.offset.reset: earliest
    enable.auto.commit: false
    max.poll.interval.ms: 4000
  ann: { <<: *worker, group.id: pair }
  bob: { <<: *worker, group.id: pair }
steps:
  - send: { by: app, to: jobs, value: "j{n}", count: 2, flush: true }
  - poll: { by: sole, max: 2 }
  - poll: { by: ann, max: 2 }
  - poll: bob
  - consume: bob
  - stall: { by: sole, for: 7s }
  - stall: { by: ann, for: 12s }
  - commit: sole
  - commit: ann
  - wait: 3s
expect:
  committed: { is: { sole: { jobs-0: 2 } } }
  consumers.ann.error: CommitFailedException
  consumers.bob.read.value: [j0, j1]
