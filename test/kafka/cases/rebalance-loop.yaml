# Nothing fails, but four records take longer than max.poll.interval.ms. The worker is thrown out before it can commit,
# rejoins and is given the same four, for ever. With one record to a poll it commits as it goes.
format: 1
params: { batch: 500, read: [j0, j1, j2, j3, j0, j1, j2, j3, j0], committed: { is: {} } }
variants:
  small-batches: { batch: 1, read: [j0, j1, j2, j3], committed: { is: { workers: { jobs-0: 4 } } } }
brokers: 1
topics:
  jobs: {}
producers:
  app: {}
consumers:
  worker:
    topic: jobs
    group.id: workers
    auto.offset.reset: earliest
    auto.commit.interval.ms: 1000
    heartbeat.interval.ms: 500
    max.poll.interval.ms: 7000
    max.poll.records: $batch
steps:
  # The first poll gets the slow start of a client out of the way.
  - poll: worker
  - send: { by: app, to: jobs, value: "j{n}", count: 4, flush: true }
  - consume: { by: worker, every: 3s }
  - wait: 26500ms
expect:
  consumers.worker.read.value: $read
  committed: $committed
