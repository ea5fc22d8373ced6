format: 1
kind: choice
experiment: incidents-hanging
setup: { steps: false, settings: [isolation.level, old-pod/transactional.id, new-pod/transactional.id] }
facts: ["facts[type=producer-crashed]", "facts[type=transaction-decided]"]
options:
  evicted: { consumers.billing.assigned: [] }
  watermark: { "health.underMinIsr.count": { min: 1 } }
  aborted: { "ledger[fates=aborted].count": { min: 1 } }
  open: { "ledger[fates=open].count": { min: 1 }, "ledger[fates=withheld].count": { min: 2 } }
