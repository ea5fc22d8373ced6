# One poll returns both partitions' records, which together take too long. The slow member is thrown out and works on
# through its batch, while the neighbour that was kept waiting reads all of it again.
format: 1
brokers: 1
topics:
  jobs: { partitions: 2 }
producers:
  app: {}
consumers:
  slow: &worker
    topic: jobs
    group.id: workers
    auto.offset.reset: earliest
    auto.commit.interval.ms: 1000
    heartbeat.interval.ms: 500
    max.poll.interval.ms: 8000
  quick: *worker
steps:
  - send: { by: app, to: jobs, partition: 0, value: "a{n}", count: 2, flush: true }
  - send: { by: app, to: jobs, partition: 1, value: "b{n}", count: 2, flush: true }
  - consume: { by: slow, every: 3500ms }
  - wait: 3s
  - consume: quick
  - wait: 10s
  - mark: thrown-out
  - wait: 5s
expect:
  marks.thrown-out.consumers.*.assigned: [[0, 1], [0, 1]]
  consumers.*.read.flat.count: 8
  consumers.*.assigned: [[1], [0]]
