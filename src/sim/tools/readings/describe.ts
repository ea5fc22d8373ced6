import { resolveBrokerSettings, resolveTopicSettings, type TopicSettings } from '../../engine/experiment/settings.ts';
import type { ClusterView, PartitionView } from '../../engine/observe/view-types.ts';
import { isReassigning } from '../../engine/protocol/metadata.ts';

/**
 * The cluster as `kafka-topics.sh --describe` prints it, with tabs between the fields and without the random TopicId.
 * Kafka reorders `Isr` when a broker rejoins, and orders topics and `Configs` by hash; here they follow the
 * assignment, the experiment and the table of settings.
 */
export function describeTopics({ partitions }: Pick<ClusterView, 'partitions'>): string {
  return partitions
    .filter(({ index }) => index === 0)
    .flatMap((first) => {
      const ofTopic = partitions.filter(({ topic }) => topic === first.topic);
      return [topicLine(first, ofTopic.length), ...ofTopic.map(partitionLine)];
    })
    .join('\n');
}

function topicLine({ topic, replicas, adding, settings }: PartitionView, count: number): string {
  const defaults = resolveTopicSettings({}, resolveBrokerSettings({}));
  // With ELR on, the controller makes the minimum a cluster-wide setting, so it is listed even at its default.
  const configs = Object.entries(settings)
    .filter(([name, value]) => name === 'min.insync.replicas' || value !== defaults[name as keyof TopicSettings])
    .map(([name, value]) => `${name}=${value}`);
  return `Topic: ${topic}\tPartitionCount: ${count}\tReplicationFactor: ${replicas.length - adding.length}\tConfigs: ${configs.join(',')}`;
}

function partitionLine(partition: PartitionView): string {
  const { topic, index, leader, replicas, isr, elr, adding, removing, lastKnownLeader } = partition;
  const assigned = replicas.map(({ broker }) => broker);
  const listed = (ids: readonly number[]): string => assigned.filter((id) => ids.includes(id)).join(',');
  return [
    '',
    `Topic: ${topic}`,
    `Partition: ${index}`,
    `Leader: ${leader ?? 'none'}`,
    `Replicas: ${listed(assigned)}`,
    `Isr: ${listed(isr)}`,
    ...(isReassigning(partition) ? [`Adding Replicas: ${adding}`, `Removing Replicas: ${removing}`] : []),
    `Elr: ${elr.join(',')}`,
    `LastKnownElr: ${lastKnownLeader ?? ''}`,
  ].join('\t');
}
