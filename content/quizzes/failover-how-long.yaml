format: 1
kind: choice
experiment: failover-crash
vary:
  - { config: { broker.session.timeout.ms: 4000, broker.heartbeat.interval.ms: 500 } }
  - { config: { broker.session.timeout.ms: 12000 }, fault: { stop: 1 } }
  - { config: { broker.session.timeout.ms: 12000 } }
setup: { settings: [broker.session.timeout.ms], through: missed }
options:
  instant: { ledger.last.latencyMs: { max: 999 } }
  short: { ledger.last.latencyMs: { min: 1000, max: 6999 } }
  long: { ledger.last.latencyMs: { min: 7000 } }
values: { waited: ledger.last.latencyMs }
facts: ["facts[type=leader-elected].first", "facts[type=send-acked].last"]
