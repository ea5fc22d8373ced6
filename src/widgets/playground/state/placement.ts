import type { BrokerSpec } from '@offset-zero/sim';

/**
 * Partitions brought to their sizes. Copies that exist stay where they are, and each new one goes to the rack that has
 * fewest of that partition, then to the least loaded broker. The engine's own placement starts every topic on the
 * first broker, which would leave most of a large cluster empty.
 */
export function placed(
  brokers: readonly BrokerSpec[],
  elsewhere: readonly number[][],
  partitions: readonly { held: number[]; factor: number }[],
): number[][] {
  const lists = partitions.map(({ held, factor }) => held.slice(0, factor));
  const all = [...elsewhere, ...lists];
  const rackOf = (id: number): string | null | undefined => brokers.find((broker) => broker.id === id)?.rack;
  const count = (isCounted: (ids: number[]) => boolean): number => all.filter(isCounted).length;
  for (const [index, list] of lists.entries()) {
    while (list.length < Math.min(partitions[index]?.factor ?? 0, brokers.length)) {
      const crowding = ({ id, rack }: BrokerSpec): number =>
        list.length === 0 ? count(([leader]) => leader === id) : list.filter((other) => rackOf(other) === rack).length;
      const load = ({ id }: BrokerSpec): number => count((ids) => ids.includes(id));
      // Ties go to the next broker round the ring, as in the lessons' clusters: 1,2,3, then 2,3,1.
      const start = brokers.findIndex(({ id }) => id === list.at(-1)) + 1;
      const free = [...brokers.slice(start), ...brokers.slice(0, start)].filter(({ id }) => !list.includes(id));
      list.push((free.sort((a, b) => crowding(a) - crowding(b) || load(a) - load(b))[0] as BrokerSpec).id);
    }
  }
  return lists;
}
