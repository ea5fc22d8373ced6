# A newcomer takes a partition over. The eager assignors stop everyone, so reading resumes from the commits;
# the cooperative one moves only what it must. Automatic commits are made as partitions are given up.
format: 1
params: { assignor: range, automatic: false }
variants:
  automatic: { assignor: roundrobin, automatic: true }
  cooperative: { assignor: cooperative-sticky }
brokers: 1
topics:
  tasks: { partitions: 2 }
producers:
  boss: {}
consumers:
  old: &worker
    topic: tasks
    group.id: shop
    auto.offset.reset: earliest
    enable.auto.commit: $automatic
    auto.commit.interval.ms: 60000
    heartbeat.interval.ms: 500
    metadata.max.age.ms: 1000
    partition.assignment.strategy: $assignor
  young: *worker
steps:
  - send: { by: boss, to: tasks, partition: 0, value: "a{n}", count: 2, flush: true }
  - send: { by: boss, to: tasks, partition: 1, value: "b{n}", count: 2, flush: true }
  - poll: old
  - poll: young
  - poll: old
  - mark: shared
  - add-partitions: { topic: tasks, total: 4 }
  - wait: 5s
