format: 1
kind: choice
experiment: quorum-two-rules
view: quorum
vary:
  - { voters: [11, 12, 13, 14, 15], down: [14, 15] }
  - { voters: [11, 12, 13, 14], down: [2, 13, 14] }
  - { voters: [11, 12, 13, 14, 15], down: [2, 12, 13] }
setup: { settings: [acks], stage: healthy, through: waiting }
options:
  both: { marks.waiting.sends.last.result: acked, "facts[type=admin-timed-out].count": 0 }
  setting: { marks.waiting.sends.last.result: pending, "facts[type=admin-timed-out].count": 0 }
  write: { marks.waiting.sends.last.result: acked, "facts[type=admin-timed-out].count": 1 }
  neither: { marks.waiting.sends.last.result: pending, "facts[type=admin-timed-out].count": 1 }
values: { needed: "facts[type=metadata-appended].first.needed" }
facts: ["facts[type=metadata-committed].first", "facts[type=admin-timed-out]", "facts[type=broker-fenced]", "facts[type=send-acked].last"]
