# Records without a key stay on one partition for a batch's worth of bytes. Which partition is left to chance.
format: 1
brokers: 1
topics:
  pings: { partitions: 4 }
producers:
  beacon: { batch.size: 4096 }
consumers:
  radar: { topic: pings, auto.offset.reset: earliest, enable.auto.commit: false }
steps:
  - send: { by: beacon, to: pings, value: "p{n}", count: 40, size: 500, flush: true }
  - poll: radar
