format: 1
kind: set
experiment: segments-roll
vary: { size: [400000, 240000, 300000] }
setup: { settings: [segment.bytes, segment.ms] }
show: [segments]
answer: partitions.photos-0.segments
from: [0, 1, 2, 3, 4, 5]
values: { bases: partitions.photos-0.segments }
facts: ["facts[type=segment-rolled]"]
