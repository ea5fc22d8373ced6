import type { Fact, FactType, PartitionId } from '@offset-zero/sim';

const CHANGES: readonly FactType[] = ['consumer-joined', 'consumer-crashed', 'consumer-left'];

/** Who had each partition just before the group last gained or lost a member. */
export function formerOwners(facts: readonly Fact[], factCount: number): Map<PartitionId, string> {
  const owners = new Map<PartitionId, string>();
  let former = new Map<PartitionId, string>();
  for (const fact of facts) {
    if (fact.id >= factCount) break;
    if (CHANGES.includes(fact.type)) former = new Map(owners);
    if (fact.type === 'partitions-assigned') for (const id of fact.partitions) owners.set(id, fact.consumer);
  }
  return former;
}
