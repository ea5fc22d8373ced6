format: 1
kind: choice
experiment: consumer-groups-new-partition
setup: { steps: false, settings: [auto.offset.reset, enable.auto.commit, ant/metadata.max.age.ms] }
facts: ["facts[type=partitions-added]", "facts[type=rebalance-started].last", "facts[type=position-set].last"]
options:
  lost: { "ledger[fates=lost].count": { min: 1 } }
  abandoned: { "facts[type=records-abandoned].count": { min: 1 } }
  from-end: { "facts[type=position-set][partition=orders-1][reason=no-commit][target=latest].count": { min: 1 }, "ledger[fates=skipped].count": { min: 1 } }
  expired: { "ledger[fates=expired].count": { min: 1 } }
