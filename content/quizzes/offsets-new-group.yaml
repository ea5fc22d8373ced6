format: 1
kind: choice
experiment: offsets-first-start
view: bookmarks
vary: { reset: [earliest, latest], read: [3, 2] }
setup: { settings: [audit/auto.offset.reset], stage: away }
options:
  only-new: { consumers.audit.read.value: [v4] }
  after-billing: { consumers.audit.read.first.offset: $read }
  everything: { consumers.audit.read.count: 5 }
  nothing: { consumers.audit.read.count: 0 }
values: { got: consumers.audit.read.value }
facts: ["facts[type=position-set][consumer=audit]"]
