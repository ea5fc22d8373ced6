# The watermark is stuck under the minimum, and then the minimum is lowered.
format: 1
brokers: 2
topics:
  posts: { replicas: [[1, 2]], min.insync.replicas: 2 }
producers:
  blog: { acks: 1 }
consumers:
  feed: { topic: posts, auto.offset.reset: earliest, enable.auto.commit: false }
steps:
  - stop: 2
  - wait: 1s
  - send: { by: blog, to: posts, value: held-back, flush: true }
  - alter: { topic: posts, min.insync.replicas: 1 }
  - wait: 1s
  - poll: feed
  - mark: lowered
  - send: { by: blog, to: posts, value: nudge, flush: true }
  - poll: feed
