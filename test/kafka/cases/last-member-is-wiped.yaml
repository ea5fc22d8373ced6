# Without eligible leader replicas, the last member of the ISR leads again on an empty disk, and the whole copy is cut.
# Kafka may pass it over as it starts, and then elects it at the next check of the leaders' balance.
format: 1
features: { eligible.leader.replicas.version: 0 }
brokers: 2
config:
  broker.session.timeout.ms: 4000
  broker.heartbeat.interval.ms: 500
  leader.imbalance.check.interval.seconds: 3
topics:
  ledger: { replicas: [[2, 1]], min.insync.replicas: 2 }
producers:
  till: {}
steps:
  - send: { by: till, to: ledger, value: receipt, flush: true }
  - wait: 1s
  - stop: 1
  - wait: 1s
  - wipe: 2
  - wait: 6s
  - start: 1
  - wait: 1s
  - start: 2
  - wait: 9s
expect:
  ledger[fates=lost].count: 1
