format: 1
kind: choice
experiment: partitions-spread
vary:
  - { victim: 3 }
  - { victim: 1 }
  - { victim: 2 }
  - { victim: 3, away: 3m }
  - { victim: 1, replicas: [[1], [1], [1]] }
setup: { through: down }
options:
  rerouted: { "marks.down.sends[result=acked].count": 6 }
  all-wait: { "marks.down.sends[result=pending].count": 3 }
  one-fails: { "marks.down.sends[result=failed].count": 1 }
  one-waits: { "marks.down.sends[result=pending].count": 1 }
facts: ["facts[type=send-blocked]", "facts[type=send-acked].last"]
