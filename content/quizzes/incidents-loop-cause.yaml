format: 1
kind: choice
experiment: incidents-loop
setup: { steps: false, settings: [session.timeout.ms, max.poll.interval.ms, max.poll.records, enable.auto.commit] }
facts: ["facts[type=offset-committed].last", "facts[type=poll-overdue]", "facts[type=partitions-lost].first"]
options:
  resent: { "ledger[fates=duplicated].count": { min: 1 } }
  session: { "facts[type=consumer-left][reason=session-expired].count": { min: 1 } }
  overdue: { "facts[type=poll-overdue].count": { min: 2 } }
  no-commits: { "facts[type=offset-committed].count": 0 }
