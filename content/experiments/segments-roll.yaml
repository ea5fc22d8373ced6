# A batch that would not fit opens the next segment. Age rolls a segment too, but only when the next record arrives.
format: 1
params: { size: 300000, pause: 3s, then: { wait: 2h } }
brokers: 1
topics:
  photos: { segment.bytes: 1048576, segment.ms: 3600000 }
producers:
  camera: {}
steps:
  - send: { by: camera, to: photos, value: "p{n}", count: 5, size: $size, every: 500ms }
  - wait: $pause
  - mark: full
  - $then
  - mark: idle
  - send: { by: camera, to: photos, value: new, flush: true }
  - wait: 1s
settle: 2s
expect:
  marks.full.partitions.photos-0.segments: [0, 3]
  marks.idle.partitions.photos-0.segments: [0, 3]
  partitions.photos-0.segments: [0, 3, 5]
  facts[type=segment-rolled].reason: [size, time]
