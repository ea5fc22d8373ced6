# A dead leader keeps its title until its session expires. Its successor is next in the assignment, and gives the title back only when asked.
format: 1
brokers: 3
config: $config
topics:
  orders: { replicas: [$order], min.insync.replicas: 2 }
producers:
  app: { acks: all }
consumers:
  reader: { topic: orders, auto.offset.reset: earliest }
params: { order: [1, 3, 2], fault: { kill: 1 }, config: {} }
steps:
  - send: { by: app, to: orders, key: A, value: new, flush: true }
  - wait: 2s
  - mark: written
  - $fault
  - wait: 1s
  - send: { by: app, to: orders, key: A, value: paid }
  - wait: 2s
  - mark: unnoticed
  - wait: 12s
  - mark: missed
  - start: 1
  - wait: 5s
  - mark: returned
  - poll: reader
  - mark: read
  - elect: { topic: orders, type: preferred }
  - wait: 2s
expect:
  marks.unnoticed.partitions.orders-0.leader: 1
  facts[type=leader-elected].leader: [3, 1]
  marks.returned.partitions.orders-0.isr: [1, 2, 3]
  consumers.reader.read.value: [new, paid]
  sends.result: [acked, acked]
