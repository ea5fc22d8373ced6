/** Two members that overrun `max.poll.interval.ms` with two partitions' records, and so read them many times. */
export const SLOW_GROUP = `format: 1
brokers: 3
topics:
  orders: { partitions: 3, replication.factor: 3 }
producers: { shop: {} }
consumers:
${['ant', 'bee'].map((name) => `  ${name}: { topic: orders, group.id: billing, auto.offset.reset: earliest, max.poll.interval.ms: 10000 }`).join('\n')}
steps:
  - poll: ant
  - poll: bee
${[0, 1, 2].map((index) => `  - send: { by: shop, to: orders, partition: ${index}, value: "${'abc'[index]}{n}", count: 4, flush: true }`).join('\n')}
  - consume: { by: ant, every: 4s }
  - consume: { by: bee, every: 4s }
  - wait: 90s
`;
