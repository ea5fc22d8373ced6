format: 1
kind: challenge
experiment: transactions-tune
view: transaction-log
setup: { settings: [], stage: before }
settings:
  app/transaction.timeout.ms: [3000, 10000, 60000, 900000]
  isolation.level: [read_uncommitted, read_committed]
  session.timeout.ms: [6000, 45000]
goal:
  slow: { "consumers.billing.read[value=a0].count": 1, "ledger[value=a0][fates=aborted].count": 0 }
  clean: { "consumers.billing.read[value=b0].count": 0 }
  resumed: { "marks.deadline.consumers.billing.read[value=s0].count": 1 }
par: 2
solution: { settings: { app/transaction.timeout.ms: 10000, isolation.level: read_committed } }
