import type { ConsumerSettings } from '../../experiment/settings.ts';

export type Strategy = ConsumerSettings['partition.assignment.strategy'];

/** For members in the order of their ids, from what each owns now to what each should own. */
export function assignPartitions(
  strategy: Strategy,
  owned: readonly (readonly number[])[],
  partitionCount: number,
): number[][] {
  const all = Array.from({ length: partitionCount }, (_, partition) => partition);
  const share = Math.floor(partitionCount / owned.length);
  const spare = partitionCount % owned.length;
  if (strategy === 'roundrobin')
    return owned.map((_, member) => all.filter((partition) => partition % owned.length === member));
  if (strategy === 'cooperative-sticky') return assignStickily(owned, all, share, spare);
  const startOf = (member: number): number => member * share + Math.min(member, spare);
  return owned.map((_, member) => all.slice(startOf(member), startOf(member + 1)));
}

/** For members that each read one topic, not all the same. A partition that another still owns waits for a second round. */
export function assignTopics(
  strategy: Strategy,
  topics: readonly string[],
  owned: readonly (readonly number[])[],
  partitionCounts: ReadonlyMap<string, number>,
): number[][] {
  const assignments: number[][] = [];
  let lastDealt = -1;
  for (const [topic, count] of [...partitionCounts].sort(([a], [b]) => (a < b ? -1 : 1))) {
    const readers = [...topics.keys()].filter((place) => topics[place] === topic);
    // Round robin goes on round the group from where the last topic ended.
    if (strategy === 'roundrobin')
      readers.push(...readers.splice(0, readers.filter((place) => place <= lastDealt).length));
    lastDealt = readers[(count - 1) % readers.length] ?? -1;
    const claims = readers.map((place) => owned[place] ?? []);
    const taken = new Set(claims.flat());
    for (const [turn, target] of assignPartitions(strategy, claims, count).entries())
      assignments[readers[turn] ?? 0] = target.filter((index) => !taken.has(index) || claims[turn]?.includes(index));
  }
  return assignments;
}

/**
 * After AbstractStickyAssignor: members keep what their share allows, and the rest is dealt out in turn. Where only
 * some may keep a spare partition, Kafka goes by the hashes of their random ids; here the first ones keep it.
 */
function assignStickily(
  owned: readonly (readonly number[])[],
  all: number[],
  share: number,
  spare: number,
): number[][] {
  let sparesLeft = spare;
  const assignment = owned.map((partitions) =>
    partitions.slice(0, partitions.length > share && sparesLeft-- > 0 ? share + 1 : share),
  );
  const kept = new Set(assignment.flat());
  const free = all.filter((partition) => !kept.has(partition));
  // The spare partitions go to the members in the order in which they came to have their share.
  const filled = assignment.filter((partitions) => partitions.length === share);
  const isShort = (partitions: number[]): boolean => partitions.length < share;
  while (assignment.some(isShort)) {
    for (const partitions of assignment.filter(isShort)) {
      if (partitions.push(...free.splice(0, 1)) === share) filled.push(partitions);
    }
  }
  for (const [place, partition] of free.entries()) filled[place]?.push(partition);
  return assignment.map((partitions) => partitions.sort((a, b) => a - b));
}
