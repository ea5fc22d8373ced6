format: 1
kind: choice
experiment: consumer-groups-leave
view: group
vary:
  - { leaving: { close: bee }, sent: 4 }
  - { leaving: { crash: bee }, sent: 4 }
  - { leaving: { crash: bee }, sent: 2 }
setup: { settings: [enable.auto.commit, auto.commit.interval.ms, session.timeout.ms], stage: before }
options:
  again: { consumers.ant.read.first.value: a0 }
  onward: { consumers.ant.read.value: [b0, b1] }
  nothing: { consumers.ant.read.count: 0 }
values: { got: consumers.ant.read.value }
facts: ["facts[type=consumer-left]", "facts[type=position-set].last"]
