# Old segments go only while the rest still fills retention.bytes. A group whose commit went with them starts at what is left.
format: 1
brokers: 1
config: { log.retention.check.interval.ms: 1000 }
topics:
  clips: { segment.bytes: 1048576, retention.bytes: 1000000 }
producers:
  studio: {}
consumers:
  editor: { topic: clips, auto.offset.reset: earliest, enable.auto.commit: false }
steps:
  - send: { by: studio, to: clips, value: trailer, size: 450000, flush: true }
  - poll: { by: editor, max: 1 }
  - commit: editor
  - close: editor
  - send: { by: studio, to: clips, value: "scene-{n}", count: 6, size: 450000, flush: true }
  - wait: 4s
  - poll: editor
