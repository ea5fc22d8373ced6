import type { Fact, FactType, PartitionId } from '@offset-zero/sim';

export const CHANGES: readonly FactType[] = ['consumer-joined', 'consumer-crashed', 'consumer-left'];

/** Who had each partition just before the run's last change of the group's members. Empty until that change. */
export function formerOwners(facts: readonly Fact[], factCount: number, group: string): Map<PartitionId, string> {
  const own = facts.filter((fact) => 'group' in fact && fact.group === group);
  const change = own.findLast(({ type }) => CHANGES.includes(type));
  const owners = new Map<PartitionId, string>();
  if (!change || change.id >= factCount) return owners;
  for (const fact of own.slice(0, own.indexOf(change))) {
    if (fact.type === 'partitions-assigned') for (const id of fact.partitions) owners.set(id, fact.consumer);
  }
  return owners;
}
