import { type Client, routeKey } from '../../engine/nodes/producer/client-hashes.ts';
import { partitionForKey } from '../../engine/nodes/producer/partitioner.ts';

/** What hashing does to many keys at once. */

export interface KeyLoad {
  key: string;
  records: number;
  partition: number;
}

export interface PartitionLoad {
  records: number;
  /** Its most frequent key; null if it gets nothing. */
  heaviest: KeyLoad | null;
}

export interface KeySpread {
  partitions: PartitionLoad[];
  distinctKeys: number;
  /** Records whose key the client doesn't hash. They are in no partition's count. */
  unhashed: number;
  /** What each partition would get if all got the same. */
  evenShare: number;
  /** The fullest partition over the even share: 1 is perfectly even, and 0 means no records. */
  skew: number;
  /** Keys that repeat and alone outweigh the even share, so that no hash could level the load. Heaviest first. */
  hotKeys: KeyLoad[];
}

/** Each item of `keys` stands for one record. */
export function spreadKeys(client: Client, keys: readonly string[], partitionCount: number): KeySpread {
  const tally = new Map<string, number>();
  for (const key of keys) tally.set(key, (tally.get(key) ?? 0) + 1);
  const partitions = Array.from({ length: partitionCount }, (): PartitionLoad => ({ records: 0, heaviest: null }));
  const loads: KeyLoad[] = [];
  let unhashed = 0;
  for (const [key, records] of tally) {
    const route = routeKey(client, key, partitionCount);
    if (route.kind === 'hashed') loads.push({ key, records, partition: route.partition });
    else unhashed += records;
  }
  for (const load of loads.sort((a, b) => b.records - a.records)) {
    const partition = partitions[load.partition] as PartitionLoad;
    partition.records += load.records;
    partition.heaviest ??= load;
  }
  const evenShare = (keys.length - unhashed) / partitionCount;
  const fullest = Math.max(...partitions.map(({ records }) => records));
  return {
    partitions,
    distinctKeys: tally.size,
    unhashed,
    evenShare,
    skew: fullest === 0 ? 0 : fullest / evenShare,
    hotKeys: loads.filter(({ records }) => records > Math.max(1, evenShare)),
  };
}

export interface KeyMove {
  key: string;
  from: number;
  to: number;
}

/** Where the Java client sends each key before and after the partition count changes. */
export function keyMoves(keys: readonly string[], countBefore: number, countAfter: number): KeyMove[] {
  return keys.map((key) => ({ key, from: partitionForKey(key, countBefore), to: partitionForKey(key, countAfter) }));
}
