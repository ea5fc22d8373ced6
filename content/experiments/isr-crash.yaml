# A crashed follower is removed by the controller when its session expires, long before the leader's lag limit.
format: 1
brokers: 3
topics:
  orders: { replicas: [[1, 2, 3]], min.insync.replicas: 2 }
producers:
  app: { acks: all }
params: { fault: { kill: 3 }, follower: 3 }
steps:
  - $fault
  - wait: 1s
  - send: { by: app, to: orders, key: A, value: paid }
  - wait: 500ms
  - mark: waiting
  - wait: 3s
  - mark: soon
  - wait: 10s
settle: 5s
expect:
  marks.soon.sends.result: [pending]
  facts[type=isr-changed].reason: [fenced]
  facts[type=isr-changed].removed.flat: [$follower]
  sends.result: [acked]
