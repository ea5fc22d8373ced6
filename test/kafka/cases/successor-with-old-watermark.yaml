# A follower learns the watermark one fetch late. Elected alone and under the minimum, it can't raise it,
# so a confirmed record is hidden until another replica returns.
format: 1
brokers: 2
config: { broker.session.timeout.ms: 4000, broker.heartbeat.interval.ms: 500 }
topics:
  news: { replicas: [[1, 2]], min.insync.replicas: 2 }
producers:
  desk: {}
consumers:
  ticker: { topic: news, auto.offset.reset: earliest, enable.auto.commit: false }
steps:
  - send: { by: desk, to: news, value: old, flush: true }
  - wait: 2s
  - send: { by: desk, to: news, value: breaking, flush: true }
  - kill: 1
  - wait: 7s
  - poll: ticker
  - mark: alone
  - start: 1
  - wait: 4s
  - poll: ticker
