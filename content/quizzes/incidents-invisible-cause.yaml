format: 1
kind: choice
experiment: incidents-invisible
setup: { steps: false, settings: [acks, min.insync.replicas, auto.offset.reset] }
facts: ["facts[type=isr-changed]", "facts[type=watermark-held].last", "facts[type=send-acked].last"]
options:
  stuck: { health.lag.billing: { min: 1 } }
  skipped: { "ledger[fates=skipped].count": { min: 1 } }
  lost: { "ledger[fates=lost].count": { min: 1 } }
  watermark: { "health.underMinIsr.count": { min: 1 }, "ledger[fate=acknowledged].count": { min: 1 } }
