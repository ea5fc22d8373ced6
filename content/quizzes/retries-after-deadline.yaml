format: 1
kind: set
experiment: retries-deadline
vary: { idempotent: [false, true], deadline: [5000, 120000] }
setup: { settings: [enable.idempotence, request.timeout.ms, delivery.timeout.ms] }
options:
  error: { sends.last.result: failed }
  removed: { ledger.last.offsets.count: 0 }
  read: { "consumers.reader.read[value=paid].count": { min: 1 } }
  doubled: { ledger.last.offsets.count: { min: 2 } }
facts: ["facts[type=attempt-failed].first", "facts[type=send-failed]", "facts[type=watermark-advanced].last"]
