# Steady writing and reading across a leader's crash. Which records are under way is chance; that none is lost or doubled is not.
format: 1
brokers: [{ id: 1, rack: north }, { id: 2, rack: north }, { id: 3, rack: south }]
config: { broker.session.timeout.ms: 4000, broker.heartbeat.interval.ms: 500 }
topics:
  pulse: { partitions: 2, replication.factor: 2 }
producers:
  band: {}
consumers:
  nurse: { topic: pulse, auto.offset.reset: earliest, auto.commit.interval.ms: 1000 }
steps:
  - consume: { by: nurse, every: 50ms }
  - slow: { link: [1, 3], delay: 100ms }
  - send: { by: band, to: pulse, key: "k{n}", value: "b{n}", count: 60, every: 200ms }
  - wait: 4s
  - mark: flowing
  - power-off: { rack: north }
  - wait: 16s
