import type { Fact, PartitionId } from '@offset-zero/sim';

/** Who had each partition just before the group last gained or lost a member. */
export function formerOwners(facts: readonly Fact[], factCount: number): Map<PartitionId, string> {
  const owners = new Map<PartitionId, string>();
  let former = new Map<PartitionId, string>();
  for (const fact of facts) {
    if (fact.id >= factCount) break;
    if (fact.type === 'consumer-joined' || fact.type === 'consumer-left') former = new Map(owners);
    if (fact.type === 'partitions-assigned') for (const id of fact.partitions) owners.set(id, fact.consumer);
  }
  return former;
}
