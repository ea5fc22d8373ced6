format: 1
kind: choice
experiment: incidents-timeout
setup: { steps: false, through: alert, settings: [acks, min.insync.replicas, delivery.timeout.ms] }
facts: ["facts[type=isr-changed].first", "facts[type=append-refused].first", "facts[type=send-failed].first"]
options:
  no-leader: { "marks.alert.health.offline.count": { min: 1 } }
  refused: { "facts[type=append-refused][error=NotEnoughReplicasException].count": { min: 1 } }
  awaits-dead: { marks.alert.partitions.orders-0.isr.count: 3 }
  slow: { "facts[type=attempt-failed][error=TimeoutException].count": { min: 1 } }
