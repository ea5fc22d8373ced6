import type { ClusterView, PartitionView, ReplicaView, SendStep } from '@offset-zero/sim';

/** The storage widgets draw a cluster with one partition on one broker. */
export function onlyLog({ partitions: [partition] }: ClusterView): { partition: PartitionView; replica: ReplicaView } {
  const replica = partition?.replicas[0];
  if (!partition || !replica) throw new Error('This widget needs an experiment with a topic.');
  return { partition, replica };
}

/** Writes one record to that log, as a batch of its own. */
export function writeStep(view: ClusterView, record: Pick<SendStep, 'key' | 'value' | 'size'>): SendStep {
  return { type: 'send', by: view.producers[0]?.name ?? '', to: onlyLog(view).partition.topic, flush: true, ...record };
}
