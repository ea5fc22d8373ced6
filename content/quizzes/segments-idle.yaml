format: 1
kind: choice
experiment: segments-roll
vary:
  - { size: 240000 }
  - { size: 400000 }
  - { size: 240000, pause: 90m, then: { send: { by: camera, to: photos, value: tiny, flush: true } } }
  - { size: 240000, pause: 40m, then: { send: { by: camera, to: photos, value: tiny, flush: true } } }
setup: { through: idle }
show: [segments]
options:
  rolled: { marks.idle.partitions.photos-0.segments.last: 5 }
  deleted: { marks.idle.partitions.photos-0.logStartOffset: { min: 1 } }
  same: { marks.idle.partitions.photos-0.segments.last: { max: 4 }, marks.idle.partitions.photos-0.logStartOffset: 0 }
values: { active: marks.idle.partitions.photos-0.segments.last }
facts: ["facts[type=segment-rolled].last"]
