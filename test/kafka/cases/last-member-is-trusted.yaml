# Without eligible leader replicas the last member stays in the ISR. A whole copy that is up can't lead, and is cut
# when that member comes back from a power cut. With them, the whole copy leads.
format: 1
params: { elr: 0, lost: 1 }
variants:
  with-elr: { elr: 1, lost: 0 }
features: { eligible.leader.replicas.version: $elr }
brokers: 2
config: { broker.session.timeout.ms: 4000, broker.heartbeat.interval.ms: 500 }
topics:
  ledger: { replicas: [[2, 1]], min.insync.replicas: 2 }
producers:
  till: {}
steps:
  - send: { by: till, to: ledger, value: receipt, flush: true }
  - wait: 2s
  - stop: 1
  - wait: 1s
  - power-off: 2
  - wait: 7s
  - mark: both-down
  - start: 1
  - wait: 3s
  - mark: whole-copy-up
  - start: 2
  - wait: 5s
expect:
  ledger[fates=lost].count: $lost
