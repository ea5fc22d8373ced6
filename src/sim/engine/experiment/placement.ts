import type { BrokerSpec } from './types.ts';

/**
 * The brokers of one partition, after StripedReplicaPlacer without its random starts and shuffles. Racks take turns to
 * lead, whatever their size, and every rack is used before one is used again. A fenced broker comes last in its rack,
 * and never first in the list while another is left.
 */
export function placeReplicas(
  brokers: readonly BrokerSpec[],
  partition: number,
  factor: number,
  fenced: readonly number[] = [],
): number[] {
  const names = [...new Set(brokers.map(({ rack }) => rack))];
  const isFenced = (id: number): boolean => fenced.includes(id);
  const racks = names.map((name, place) => {
    const ids = brokers.filter(({ rack }) => rack === name).map(({ id }) => id);
    const turnsTaken = Math.ceil((partition - place) / names.length);
    return [ids.filter((id) => !isFenced(id)), ids.filter(isFenced)].flatMap((some) => rotated(some, turnsTaken));
  });
  const inTurn = rotated(racks, partition);
  const striped = brokers.flatMap((_, round) => inTurn.flatMap((rack) => rack[round] ?? []));
  const leader = striped.filter((id) => !isFenced(id)).slice(0, 1);
  return [...new Set([...leader, ...striped])].slice(0, factor);
}

function rotated<Item>(items: readonly Item[], by: number): Item[] {
  const start = by % items.length;
  return [...items.slice(start), ...items.slice(0, start)];
}
