# One reader takes each record as it is written. Another starts late and reads the same records from the beginning.
format: 1
params: { pace: 100ms, late: 11500ms, rest: 12s }
brokers: 1
topics:
  video: {}
producers:
  app: {}
consumers:
  live: { topic: video, auto.offset.reset: earliest, enable.auto.commit: false }
  replay: { topic: video, auto.offset.reset: earliest, enable.auto.commit: false }
steps:
  - consume: { by: live, every: $pace }
  # Two of these don't fit in one fetch, so each read is a request to the broker.
  - send: { by: app, to: video, value: "f{n}", count: 20, size: 600000, every: 1s }
  - wait: $late
  - consume: { by: replay, every: 400ms }
  - wait: $rest
settle: 10s
expect:
  consumers.live.read.count: 20
  consumers.replay.read.count: 20
