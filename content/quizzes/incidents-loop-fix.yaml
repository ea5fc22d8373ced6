format: 1
kind: challenge
experiment: incidents-loop
settings:
  session.timeout.ms: [45000, 300000]
  auto.commit.interval.ms: [100, 1000]
  max.poll.records: [2, 4, 500]
  max.poll.interval.ms: [7000, 9000, 30000]
par: 1
solution: { settings: { max.poll.records: 2 } }
goal:
  once: { "ledger[fates=read-twice].count": 0 }
  done: { committed.mailer.orders-0: 6 }
