# A batch that is too large is cut by size, and its pieces keep their sequence numbers. The batch behind it therefore waits.
format: 1
brokers: 1
topics:
  orders: { max.message.bytes: 700 }
producers:
  app: { linger.ms: 500, batch.size: 1500 }
steps:
  - send: { by: app, to: orders, value: opening, flush: true }
  - send: { by: app, to: orders, value: "v{n}", count: 9, size: 180 }
  - wait: 5s
