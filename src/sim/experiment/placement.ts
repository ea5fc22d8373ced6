import type { BrokerSpec } from './types.ts';

/**
 * The brokers of one partition: it starts at the broker of its own number and counts on, using every rack before it
 * uses one again. Kafka's StripedReplicaPlacer keeps the same rack rule but starts at random.
 */
export function placeReplicas(brokers: readonly BrokerSpec[], partition: number, factor: number): number[] {
  const order = alternateRacks(brokers);
  const start = partition % order.length;
  const candidates = [...order.slice(start), ...order.slice(0, start)];
  return alternateRacks(candidates)
    .slice(0, factor)
    .map((broker) => broker.id);
}

function alternateRacks(brokers: readonly BrokerSpec[]): BrokerSpec[] {
  const seenInRack = new Map<string | null, number>();
  const ranked = brokers.map((broker) => {
    const rank = seenInRack.get(broker.rack) ?? 0;
    seenInRack.set(broker.rack, rank + 1);
    return { broker, rank };
  });
  return ranked.sort((a, b) => a.rank - b.rank).map(({ broker }) => broker);
}
