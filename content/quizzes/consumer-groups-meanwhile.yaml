format: 1
kind: choice
experiment: consumer-groups-replacement
view: group
vary:
  - { assignor: range, leaving: { close: bee }, session: 45000 }
  - { assignor: roundrobin, leaving: { crash: bee }, session: 45000 }
  - { assignor: cooperative-sticky, leaving: { crash: bee }, session: 45000 }
  - { assignor: cooperative-sticky, leaving: { close: bee }, session: 45000 }
setup: { settings: [partition.assignment.strategy, session.timeout.ms], stage: before, through: waiting }
options:
  both: { "marks.waiting.ledger[fates=read].partition.distinct": [0, 1] }
  own: { "marks.waiting.ledger[fates=read].partition.distinct": [0] }
  neither: { "marks.waiting.ledger[fates=read].count": 0 }
facts: ["facts[type=consumer-crashed]", "facts[type=consumer-left]", "facts[type=partitions-revoked].last"]
