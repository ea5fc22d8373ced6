format: 1
kind: challenge
experiment: delivery-end-to-end
view: guards
settings:
  enable.idempotence: [false, true]
  enable.auto.commit: [true, false]
  isolation.level: [read_uncommitted, read_committed]
  auto.commit.interval.ms: [1000, 5000]
goal:
  no-repeat: { "payments.by-offset[state=repeated].count": 0 }
  all-paid: { "payments.by-offset[charges=0].count": 0 }
par: 2
solution: { settings: { enable.idempotence: true, enable.auto.commit: false } }
