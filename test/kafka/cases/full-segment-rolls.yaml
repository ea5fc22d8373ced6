# A batch is never split: the one that would overfill a segment opens the next, on the follower too.
format: 1
brokers: 2
topics:
  photos: { replicas: [[1, 2]], segment.bytes: 1048576 }
producers:
  camera: {}
steps:
  - send: { by: camera, to: photos, value: "raw-{n}", count: 5, size: 400000, flush: true }
  - send: { by: camera, to: photos, value: thumbnail, flush: true }
  - send: { by: camera, to: photos, value: panorama, size: 1100000, flush: true }
  - wait: 1500ms
