format: 1
kind: set
experiment: consumer-groups-assignors
view: owners
vary:
  - { assignor: range, partitions: 7 }
  - { assignor: roundrobin, partitions: 8 }
  - { assignor: range, partitions: 8 }
  - { assignor: range, partitions: 4 }
setup: { settings: [partition.assignment.strategy], stage: two }
answer: consumers.bee.assigned
from: consumers.*.assigned.flat
values: { first: consumers.ant.assigned, second: consumers.bee.assigned, third: consumers.cat.assigned }
facts: ["facts[type=partitions-assigned][consumer=bee]"]
