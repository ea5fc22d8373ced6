format: 1
kind: number
experiment: segments-roll
vary: { size: [240000, 400000, 600000] }
setup: { through: full, settings: [segment.bytes] }
show: [segments]
answer: marks.full.partitions.photos-0.segments.count
mistakes: { one-more: { offset: 1 } }
values: { bases: marks.full.partitions.photos-0.segments }
facts: ["facts[type=segment-rolled][reason=size]"]
