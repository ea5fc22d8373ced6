# A power cut takes only what is younger than the write-back, and a crash that is mended within the session
# still costs the broker its leadership.
format: 1
brokers: 2
topics:
  solo: { replicas: [[1]] }
  pair: { replicas: [[1, 2]] }
producers:
  logger: {}
consumers:
  tail: { topic: solo, auto.offset.reset: earliest, enable.auto.commit: false }
steps:
  - send: { by: logger, to: solo, value: on-disk, flush: true }
  - wait: 32s
  - send: { by: logger, to: solo, value: "in-memory-{n}", count: 2, flush: true }
  - send: { by: logger, to: pair, value: copied, flush: true }
  - poll: tail
  - power-off: 1
  - start: 1
  - wait: 5s
  - mark: back
  - send: { by: logger, to: solo, value: afterwards, flush: true }
  - wait: 1s
  - poll: tail
