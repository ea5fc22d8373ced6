format: 1
kind: choice
experiment: retries-lost-response
setup: { steps: false, settings: [acks, enable.idempotence] }
facts: ["facts[type=response-dropped]", "facts[type=attempt-failed]", "facts[type=appended]"]
options:
  retry: { "facts[type=response-dropped].count": { min: 1 }, "ledger[fates=duplicated].count": { min: 1 } }
  sent-twice: { "sends[value=paid].count": { min: 2 } }
  reread: { "ledger[fates=read-twice].count": { min: 1 } }
  election: { "facts[type=leader-elected].count": { min: 1 } }
