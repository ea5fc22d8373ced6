format: 1
kind: order
experiment: poll-loop-slow
view: poll-clocks
vary:
  - { backlog: 3, work: 4s, length: 14s }
  - { backlog: 7, work: 2s, length: 14s }
setup: { settings: [max.poll.interval.ms, max.poll.records], stage: before }
events:
  last: facts[type=records-read][consumer=ant].last
  evicted: facts[type=consumer-left]
  repeated: facts[type=records-read][consumer=bee]
  learned: facts[type=partitions-lost]
facts: ["facts[type=poll-overdue]", "facts[type=records-read][consumer=bee].first", "facts[type=partitions-lost]"]
