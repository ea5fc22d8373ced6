# A third member joins two that share six partitions. The assignor decides which partitions change hands.
format: 1
brokers: 1
topics:
  orders: { partitions: $partitions }
consumers:
  ant: &member { topic: orders, group.id: billing, partition.assignment.strategy: $assignor, heartbeat.interval.ms: 1000 }
  bee: *member
  cat: *member
params: { partitions: 6, assignor: range, bee-keeps: [2, 3] }
variants:
  roundrobin: { assignor: roundrobin, bee-keeps: [1, 4] }
  sticky: { assignor: cooperative-sticky, bee-keeps: [3, 4] }
steps:
  - poll: ant
  - poll: bee
  - wait: 2s
  - mark: two
  - poll: cat
  - wait: 2s
settle: 5s
expect:
  consumers.bee.assigned: $bee-keeps
  consumers.*.assigned.flat.count: $partitions
