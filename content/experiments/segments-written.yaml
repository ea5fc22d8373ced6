# Four records are acknowledged. The operating system has had time to write back only the first two.
format: 1
brokers: 1
topics:
  orders: {}
producers:
  app: {}
steps:
  - send: { by: app, to: orders, value: "old{n}", count: 2, flush: true }
  - wait: 33s
  - send: { by: app, to: orders, value: "new{n}", count: 2, flush: true }
  - wait: 2s
settle: 15s
expect:
  sends[result=acked].count: 4
