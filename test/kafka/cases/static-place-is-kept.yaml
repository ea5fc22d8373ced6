# Static members are dealt partitions by instance id. One that restarts gets its own back while the other reads on from
# where it was, and a twin with the same id takes the place of a member that is still running.
format: 1
brokers: 1
topics:
  jobs: { partitions: 2 }
producers:
  app: {}
consumers:
  ann: &worker
    topic: jobs
    group.id: workers
    group.instance.id: pod-2
    auto.offset.reset: earliest
    enable.auto.commit: false
    heartbeat.interval.ms: 500
  bob: { <<: *worker, group.instance.id: pod-1 }
  twin: *worker
steps:
  - poll: ann
  - poll: bob
  - send: { by: app, to: jobs, partition: 0, value: "j{n}", count: 2, flush: true }
  - poll: { by: bob, max: 1 }
  - close: ann
  - wait: 2s
  - mark: away
  - poll: ann
  - mark: back
  - poll: twin
  - poll: { by: bob, max: 1 }
expect:
  marks.away.consumers.bob.assigned: [0]
  marks.back.consumers.ann.assigned: [1]
  consumers.bob.read.value: [j0, j1]
  consumers.twin.assigned: [1]
  consumers.ann.error: FencedInstanceIdException
