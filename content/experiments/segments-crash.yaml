# The page cache outlives the broker's process but not the machine's power. Flushing every write closes the gap.
format: 1
params: { fault: { kill: 1 }, flush: 1000000, lost: [], gap: 34s, pause: 1s }
variants:
  power-off: { fault: { power-off: 1 }, lost: [new0, new1] }
  flushed: { fault: { power-off: 1 }, flush: 1 }
brokers: 1
topics:
  orders: { flush.messages: $flush }
producers:
  app: {}
steps:
  - send: { by: app, to: orders, value: "old{n}", count: 2, flush: true }
  - wait: $gap
  - send: { by: app, to: orders, value: "new{n}", count: 2, flush: true }
  - wait: $pause
  - $fault
  - wait: 12s
  - start: 1
  - wait: 5s
expect:
  sends[result=acked].count: 4
  ledger[fates=lost].value: $lost
