# Three workers of one group need two seconds for each record. Only as many of them work as there are partitions.
format: 1
params: { partitions: 3, done: 6 }
variants:
  one: { partitions: 1, done: 2 }
brokers: 1
# The workers start together, so the group waits for all three before it deals the partitions.
config: { group.initial.rebalance.delay.ms: 1000 }
topics:
  jobs: { partitions: $partitions }
producers:
  app: {}
consumers:
  w1: &worker { topic: jobs, group.id: workers, auto.offset.reset: earliest, enable.auto.commit: false }
  w2: *worker
  w3: *worker
steps:
  - consume: { by: w1, every: 2s }
  - consume: { by: w2, every: 2s }
  - consume: { by: w3, every: 2s }
  - wait: 4s
  - send: { by: app, to: jobs, key: bob, value: "b{n}", count: 2 }
  - send: { by: app, to: jobs, key: joe, value: "j{n}", count: 2 }
  - send: { by: app, to: jobs, key: ann, value: "a{n}", count: 2 }
  - wait: 3500ms
  - mark: early
  - wait: 9s
expect:
  marks.early.consumers.*.read.flat.count: $done
  consumers.*.read.flat.count: 6
