format: 1
kind: choice
experiment: operations-move
view: replica-copy
vary:
  - { target: [4, 1, 2] }
  - { target: [3, 4, 2] }
  - { target: [3, 2, 1] }
  - { target: [2, 3, 4] }
setup: { settings: [], stage: before }
options:
  one: { partitions.orders-0.leader: 1 }
  two: { partitions.orders-0.leader: 2 }
  three: { partitions.orders-0.leader: 3 }
  four: { partitions.orders-0.leader: 4 }
cases:
  moved: { partitions.orders-0.leader: { not: 1 } }
facts: ["facts[type=reassignment-started]", "facts[type=reassignment-completed]", "facts[type=leader-elected]"]
