format: 1
kind: choice
experiment: offsets-queued
view: bookmarks
vary:
  - { ending: { close: billing }, pause: 1s }
  - { ending: { crash: billing }, pause: 1s }
  - { ending: { crash: billing }, pause: 8s }
setup: { settings: [enable.auto.commit, auto.offset.reset], stage: queued }
options:
  queued: { "facts[type=position-set].last.to": 2 }
  after: { "facts[type=position-set].last.to": 4 }
  start: { "facts[type=position-set].last.to": 0 }
facts: ["facts[type=offset-committed]", "facts[type=records-abandoned]", "facts[type=position-set].last"]
