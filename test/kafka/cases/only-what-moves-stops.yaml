# Under the consumer protocol the owner commits and gives up one partition of two, and reads on in the other. A second
# process with a live member's instance id is the one that is refused.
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
    group.protocol: consumer
    group.instance.id: pod-1
    auto.offset.reset: earliest
    auto.commit.interval.ms: 60000
  bob: { <<: *worker, group.instance.id: pod-2 }
  twin: *worker
steps:
  - send: { by: app, to: jobs, partition: 1, value: old, flush: true }
  - poll: ann
  - consume: ann
  - consume: bob
  - wait: 12s
  - send: { by: app, to: jobs, partition: 0, value: stays, flush: true }
  - send: { by: app, to: jobs, partition: 1, value: moved, flush: true }
  - poll: twin
  - wait: 1s
  - mark: shared
  - close: bob
  - wait: 6s
  - mark: away
  - poll: bob
expect:
  marks.shared.committed.workers.jobs-1: 1
  marks.away.consumers.ann.assigned: [0]
  consumers.ann.read.value: [old, stays]
  consumers.bob.read.value: [moved]
  consumers.bob.assigned: [1]
  consumers.twin.error: UnreleasedInstanceIdException
