format: 1
kind: challenge
experiment: failover-unclean
params: { choice: { wait: 60s } }
setup: { stage: offline }
actions: [stop, elect]
goal:
  forced: { "facts[type=leader-elected][basis=unclean].count": { min: 1 } }
  paid-kept: { "partitions.orders-0.records[value=paid].count": 1 }
par: 2
solution:
  actions:
    - { at: 25s, stop: 2 }
    - { at: 29s, elect: { topic: orders, type: unclean } }
