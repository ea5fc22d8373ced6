format: 1
kind: challenge
experiment: operations-grow
view: replica-copy
setup: { settings: [min.insync.replicas, acks], stage: before }
alter: { orders/min.insync.replicas: [1, 2, 3] }
goal:
  protected: { "facts[type=topic-altered].last.settings[min.insync.replicas]": 2 }
par: 2
solution:
  actions:
    - { at: 3s, alter: { topic: orders, min.insync.replicas: 1 } }
    - { at: 13s, alter: { topic: orders, min.insync.replicas: 2 } }
