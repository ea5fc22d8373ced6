# An idle reader's automatic commits are writes, so a cut-off follower leaves the ISR. Electing it loses a commit.
format: 1
brokers: 3
config: { replica.lag.time.max.ms: 2000 }
topics:
  jobs: { replicas: [[1]] }
  __consumer_offsets: { replicas: [[2, 3]], unclean.leader.election.enable: true }
producers:
  app: {}
consumers:
  reader:
    {
      topic: jobs,
      auto.offset.reset: earliest,
      auto.commit.interval.ms: 500,
      session.timeout.ms: 6000,
      heartbeat.interval.ms: 1000,
    }
steps:
  - send: { by: app, to: jobs, value: one, flush: true }
  - poll: reader
  - cut: [2, 3]
  - wait: 6s
  - mark: shrunk
  - send: { by: app, to: jobs, value: two, flush: true }
  - poll: { by: reader, max: 1 }
  - close: reader
  - mark: closed
  - stop: 2
  - wait: 4s
  - mark: elected
  - poll: reader
  - close: reader
