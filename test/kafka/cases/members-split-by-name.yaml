# The range assignor deals partitions in the order of member ids, whoever came first, and a spare member gets none.
format: 1
brokers: 1
topics:
  calls: { partitions: 2 }
consumers:
  zoe: &agent { topic: calls, group.id: desk, enable.auto.commit: false, heartbeat.interval.ms: 500 }
  max: *agent
  ada: *agent
steps:
  - poll: zoe
  - poll: max
  - mark: pair
  - poll: ada
  - mark: one-spare
  - close: max
  - wait: 3s
