format: 1
kind: choice
experiment: quorum-combined
view: quorum
params: { voters: [11, 12, 13] }
vary: { down: [[1, 11], [1, 13]] }
setup: { settings: [config/broker.session.timeout.ms], stage: healthy }
options:
  election: { "facts[type=leader-elected].first.atMs": { max: 8000 } }
  session: { "facts[type=leader-elected].first.atMs": { min: 8001 }, "facts[type=controller-activated].count": 0 }
  both: { "facts[type=leader-elected].first.atMs": { min: 12000 }, "facts[type=controller-activated].count": { min: 1 } }
  never: { "facts[type=leader-elected].count": 0 }
facts: ["facts[type=controller-down]", "facts[type=controller-activated]", "facts[type=broker-fenced]", "facts[type=leader-elected]"]
