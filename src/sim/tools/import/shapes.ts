import { OFFSETS_TOPIC, TRANSACTIONS_TOPIC } from '../../engine/experiment/internal-topics.ts';
import { NEVER, resolveBrokerSettings, resolveTopicSettings } from '../../engine/experiment/settings.ts';
import { exposureIn } from '../fault-search/voters.ts';
import type { ImportedCluster, PartitionShape } from './types.ts';

const MOST_EXAMPLES = 3;

type Layout = Pick<ImportedCluster, 'brokers' | 'controllers' | 'config' | 'topics' | 'notes'>;

/** The numbers of a shape's partitions, by topic. */
export type Members = Map<string, number[]>;

interface Tally {
  shape: PartitionShape;
  members: Members;
  /** Of its first example. */
  exposure: number;
}

/** Kafka's own topics, and those of Confluent's tools. */
export function isSystemTopic(name: string): boolean {
  return /^(__|_schemas$|_confluent)/.test(name);
}

export function hasTransactions({ notes }: Pick<ImportedCluster, 'notes'>): boolean {
  return notes.some(({ code }) => code === 'transactions');
}

export function shapesOf(cluster: Layout): PartitionShape[] {
  return talliesOf(cluster).map(({ shape }, id) => ({ ...shape, id }));
}

/** In the order of the shapes' ids. */
export function membersOf(cluster: Layout): Members[] {
  return talliesOf(cluster).map(({ members }) => members);
}

function talliesOf(cluster: Layout): Tally[] {
  const racks = new Map(cluster.brokers.map(({ id, rack }) => [id, rack]));
  const broker = resolveBrokerSettings(cluster.config);
  const found = new Map<string, Tally>();
  const exposureOf = cluster.controllers ? exposureIn(cluster) : () => 0;
  const coordinating = [OFFSETS_TOPIC, ...(hasTransactions(cluster) ? [TRANSACTIONS_TOPIC] : [])];
  // The users' topics come first, so that one of them stands for a shape that it shares with Kafka's own.
  const topics = cluster.topics.toSorted((a, b) => Number(isSystemTopic(a.name)) - Number(isSystemTopic(b.name)));
  for (const { name: topic, partitions, settings: given } of topics) {
    const settings = resolveTopicSettings(given, broker);
    for (const { index: partition, replicas } of partitions) {
      const traits = {
        factor: replicas.length,
        spread: spreadOf(replicas.map((id) => racks.get(id) ?? null)),
        minInsyncReplicas: settings['min.insync.replicas'],
        uncleanElection: settings['unclean.leader.election.enable'],
        flushMessages: settings['flush.messages'] === NEVER ? null : settings['flush.messages'],
      };
      // A coordinator's topic is searched in a way of its own.
      const key = JSON.stringify([traits, coordinating.indexOf(topic)]);
      const exposure = exposureOf(replicas);
      const tally: Tally = found.get(key) ?? {
        shape: { id: 0, ...traits, partitionCount: 0, topicCount: 0, isInternal: isSystemTopic(topic), examples: [] },
        members: new Map(),
        exposure,
      };
      const { shape, members } = tally;
      shape.partitionCount++;
      if (!members.get(topic)?.push(partition)) {
        members.set(topic, [partition]);
        found.set(key, tally);
        if (++shape.topicCount <= MOST_EXAMPLES) shape.examples.push({ topic, partition, replicas });
      }
      if (exposure > tally.exposure && shape.isInternal === isSystemTopic(topic)) {
        const others = shape.examples.filter((example) => example.topic !== topic);
        shape.examples = [{ topic, partition, replicas }, ...others].slice(0, MOST_EXAMPLES);
        tally.exposure = exposure;
      }
    }
  }
  return [...found.values()].sort(
    ({ shape: a }, { shape: b }) => Number(a.isInternal) - Number(b.isInternal) || b.partitionCount - a.partitionCount,
  );
}

function spreadOf(racks: readonly (string | null)[]): number[] | null {
  if (racks.includes(null)) return null;
  const [first = 0, ...others] = [...new Set(racks)].map((rack) => racks.filter((other) => other === rack).length);
  return [first, ...others.sort((a, b) => b - a)];
}
