# A rebalance waits for a dead member only as long as max.poll.interval.ms, though its session goes on. A dead static
# member is dealt its partition all the same, and is dropped when it doesn't come for it.
format: 1
brokers: 1
topics:
  jobs: { partitions: 2 }
consumers:
  ann: &worker
    topic: jobs
    group.id: dynamic
    enable.auto.commit: false
    heartbeat.interval.ms: 500
    max.poll.interval.ms: 6000
  bob: *worker
  cat: *worker
  dan: { <<: *worker, group.id: static }
  eve: { <<: *worker, group.id: static, group.instance.id: pod }
  fay: { <<: *worker, group.id: static }
steps:
  - consume: ann
  - consume: bob
  - consume: dan
  - consume: eve
  - wait: 5s
  - crash: bob
  - crash: eve
  - consume: cat
  - consume: fay
  - wait: 3s
  - mark: waiting
  - wait: 6s
  - mark: dealt
  - wait: 7s
expect:
  marks.waiting.consumers.*.assigned.flat: []
  marks.dealt.consumers.*.assigned: [[0], [], [1], [1], [], []]
  consumers.*.assigned: [[0], [], [1], [0], [], [1]]
