format: 1
kind: set
experiment: consumer-groups-new-partition
view: group
vary: { reset: [latest, earliest], early: [2, 4] }
setup: { settings: [auto.offset.reset, ant/metadata.max.age.ms] }
answer: consumers.ant.read.value
from: sends.value
values: { got: consumers.ant.read.value }
facts: ["facts[type=rebalance-started].last", "facts[type=position-set].last"]
