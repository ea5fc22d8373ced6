format: 1
kind: challenge
experiment: incidents-hanging
view: transaction-log
setup: { settings: [old-pod/transactional.id] }
settings:
  isolation.level: [read_committed, read_uncommitted]
  new-pod/transactional.id: [shop-c91e, shop-7f3a]
  transaction.timeout.ms: [900000, 60000]
par: 1
solution: { settings: { new-pod/transactional.id: shop-7f3a } }
goal:
  resumed: { "marks.alert.consumers.billing.read[value=o3].count": 1 }
  clean: { "consumers.billing.read[value=o1].count": 0 }
