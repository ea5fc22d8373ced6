# Four reassignments while broker 3 is away: one that waits for it, one replaced by a way back, one that lowers the
# factor under the minimum, and one that is cancelled.
format: 1
brokers: 3
config: { broker.session.timeout.ms: 4000, broker.heartbeat.interval.ms: 500 }
topics:
  moved: { replicas: [[1, 2]] }
  turned-back: { replicas: [[1, 2]] }
  thinned: { replicas: [[1, 2]], min.insync.replicas: 2 }
  cancelled: { replicas: [[1, 2]] }
producers:
  app: {}
steps:
  - send: { by: app, to: moved, value: before, flush: true }
  - send: { by: app, to: cancelled, value: before, flush: true }
  - stop: 3
  - reassign: { topic: moved, replicas: [3, 2] }
  - reassign: { topic: turned-back, replicas: [1, 3] }
  - reassign: { topic: turned-back, replicas: [1, 2] }
  - reassign: { topic: thinned, replicas: [2] }
  - reassign: { topic: cancelled, replicas: [3, 2] }
  - wait: 3s
  - mark: waiting
  - reassign: { topic: cancelled, replicas: null }
  - reassign: { topic: thinned, replicas: null }
  - start: 3
  - wait: 5s
  - send: { by: app, to: moved, value: after, flush: true }
  - send: { by: app, to: thinned, value: after, flush: true }
  - send: { by: app, to: cancelled, value: after, flush: true }
  - wait: 2s
