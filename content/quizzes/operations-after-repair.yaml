format: 1
kind: set
experiment: operations-replace
view: replica-copy
vary:
  - { remedy: { reassign: { topic: orders, replicas: [4, 2, 3] } } }
  - { remedy: { start: 3 } }
  - { remedy: { elect: { topic: orders, type: preferred } } }
setup: { settings: [], stage: later }
answer: partitions.orders-0.isr
from: [1, 2, 3, 4]
cases:
  returned: { partitions.orders-0.isr: [1, 2, 3] }
  wrong: { partitions.orders-0.isr: [2, 4] }
  idle: { partitions.orders-0.isr: [1, 2] }
facts: ["facts[type=reassignment-completed]", "facts[type=replica-deleted]", "facts[type=isr-changed].last"]
