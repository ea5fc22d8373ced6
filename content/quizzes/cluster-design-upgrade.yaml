format: 1
kind: challenge
experiment: cluster-design-rolling
setup: { stage: writing }
view: broker-map
show: [health]
actions: [stop, elect]
goal:
  restarted: { "facts[type=broker-up].broker.distinct.sorted": [1, 2, 3] }
  # The ELR is empty for as long as the ISR is at its minimum or above.
  never-short: { "facts[type=elr-changed].count": 0 }
  as-before: { partitions.*.leader: [1, 2, 3], health.underReplicated.count: 0 }
par: 7
solution:
  actions:
    - { at: 2s, stop: 1 }
    - { at: 5s, start: 1 }
    - { at: 17s, stop: 2 }
    - { at: 20s, start: 2 }
    - { at: 32s, stop: 3 }
    - { at: 35s, start: 3 }
    - { at: 48s, elect: { topic: trips, partition: 2, type: preferred } }
