import type { ClusterView, Fact, PartitionView, RecordId, ReplicaView } from '@offset-zero/sim';

export interface DrawnLog {
  partition: PartitionView;
  replica: ReplicaView;
}

/** The storage views draw one log: the first partition's, on the broker that has it first. */
export function firstLog({ partitions: [partition] }: ClusterView): DrawnLog | undefined {
  const replica = partition?.replicas[0];
  return partition && replica && { partition, replica };
}

export function factsOfLog(facts: readonly Fact[], { partition, replica }: DrawnLog): Fact[] {
  return facts.filter(
    (fact) =>
      'partition' in fact && fact.partition === partition.id && 'broker' in fact && fact.broker === replica.broker,
  );
}

/** A log forgets what it has removed, so a ghost's offset comes from the facts. */
export function offsetsGiven(facts: readonly Fact[], { partition }: DrawnLog): Map<RecordId, number> {
  return new Map(
    facts.flatMap((fact) =>
      fact.type === 'appended' && fact.partition === partition.id
        ? fact.records.map((record, index) => [record, fact.offset + index] as const)
        : [],
    ),
  );
}
