format: 1
kind: choice
experiment: poll-loop-protocols
view: poll-clocks
vary:
  - trouble: { crash: ant }
    rule: group.protocol=consumer
    member:
      <<: &common { topic: orders, group.id: billing, auto.offset.reset: earliest, auto.commit.interval.ms: 1000 }
      group.protocol: consumer
  - trouble: { stall: { by: ant, for: 1500ms } }
    rule: range
    member: { <<: *common, partition.assignment.strategy: range }
  - trouble: { crash: ant }
    rule: cooperative-sticky
    member: { <<: *common, partition.assignment.strategy: cooperative-sticky }
  - trouble: { stall: { by: ant, for: 2m } }
    rule: roundrobin
    member: { <<: *common, partition.assignment.strategy: roundrobin }
setup: { settings: [auto.commit.interval.ms], stage: before, through: waiting }
options:
  both: { marks.waiting.committed.billing.orders-1: 3 }
  reads: { marks.waiting.consumers.bee.read.count: 3, marks.waiting.committed.billing.orders-1: 0 }
  stands: { marks.waiting.consumers.bee.read.count: 0 }
facts: ["facts[type=rebalance-started].last", "facts[type=records-read].first"]
