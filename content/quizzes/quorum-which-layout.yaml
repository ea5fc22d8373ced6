format: 1
kind: choice
experiment: quorum-zones
view: quorum
vary:
  - { zone: a, voters: [{ id: 11, rack: b }, { id: 12, rack: a }, { id: 13, rack: a }, { id: 14, rack: c }] }
  - { zone: b, voters: [{ id: 11, rack: a }, { id: 12, rack: a }, { id: 13, rack: b }] }
  - { zone: c, voters: [{ id: 11, rack: a }, { id: 12, rack: c }, { id: 13, rack: c }] }
setup: { settings: [acks, min.insync.replicas], stage: healthy }
options:
  at-once: { sends.last.result: acked, ledger.last.latencyMs: { max: 1000 } }
  later: { sends.last.result: acked, ledger.last.latencyMs: { min: 1001 } }
  stuck: { sends.last.result: pending }
facts: ["facts[type=controller-resigned]", "facts[type=pre-vote-failed].first", "facts[type=isr-changed]", "facts[type=send-acked].last"]
