format: 1
kind: choice
experiment: segments-roll
vary: { size: [240000, 400000] }
setup: { through: idle }
show: [segments]
options:
  rolled: { marks.idle.partitions.photos-0.segments.last: 5 }
  deleted: { marks.idle.partitions.photos-0.logStartOffset: { min: 1 } }
  same: { marks.idle.partitions.photos-0.segments.last: { max: 4 }, marks.idle.partitions.photos-0.logStartOffset: 0 }
values: { active: marks.idle.partitions.photos-0.segments.last }
facts: ["facts[type=segment-rolled].last"]
