# A member that vanishes keeps its partitions until its session ends, and what it had not committed is read again.
format: 1
brokers: 1
topics:
  jobs: { partitions: 2 }
producers:
  queue: {}
consumers:
  ant:
    {
      topic: jobs,
      group.id: crew,
      auto.offset.reset: earliest,
      auto.commit.interval.ms: 60000,
      session.timeout.ms: 8000,
      heartbeat.interval.ms: 1000,
    }
  bee:
    {
      topic: jobs,
      group.id: crew,
      auto.offset.reset: earliest,
      enable.auto.commit: false,
      session.timeout.ms: 8000,
      heartbeat.interval.ms: 1000,
    }
steps:
  - poll: ant
  - poll: bee
  - send: { by: queue, to: jobs, partition: 0, value: "job{n}", count: 4, flush: true }
  - poll: { by: ant, max: 1 }
  - commit: ant
  - poll: { by: ant, max: 2 }
  - crash: ant
  - wait: 3s
  - mark: unnoticed
  - wait: 9s
  - poll: bee
