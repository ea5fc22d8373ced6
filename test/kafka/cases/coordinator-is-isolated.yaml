# A commit to an isolated coordinator times out there, and is made on its successor, which knows both protocols' members.
format: 1
brokers: 3
topics:
  jobs: { replicas: [[1]] }
  __consumer_offsets: { replicas: [[3, 1, 2]], min.insync.replicas: 2 }
producers:
  app: {}
consumers:
  classic: { topic: jobs, auto.offset.reset: earliest, enable.auto.commit: false, group.instance.id: one }
  modern: { topic: jobs, auto.offset.reset: earliest, enable.auto.commit: false, group.protocol: consumer }
steps:
  - send: { by: app, to: jobs, value: "v{n}", count: 2, flush: true }
  - poll: { by: classic, max: 1 }
  - poll: { by: modern, max: 1 }
  - commit: classic
  - commit: modern
  - isolate: 3
  - poll: classic
  - poll: modern
  - commit: classic
  - commit: modern
  - wait: 3s
