# The cleaner never touches the active segment, and a segment rolls only on an append. Offsets keep their gaps.
format: 1
brokers: 1
config: { log.cleaner.backoff.ms: 500 }
topics:
  prices: { cleanup.policy: compact, segment.ms: 4000, min.cleanable.dirty.ratio: 0.1 }
producers:
  market: {}
consumers:
  cache: { topic: prices, auto.offset.reset: earliest, enable.auto.commit: false }
steps:
  - send: { by: market, to: prices, key: tea, value: "{n}", count: 3, flush: true }
  - send: { by: market, to: prices, key: rice, value: 9, flush: true }
  - send: { by: market, to: prices, key: salt, value: 4, flush: true }
  - send: { by: market, to: prices, key: rice, value: null, flush: true }
  - wait: 6s
  - mark: not-rolled
  - send: { by: market, to: prices, key: salt, value: 5, flush: true }
  - wait: 4s
  - poll: cache
