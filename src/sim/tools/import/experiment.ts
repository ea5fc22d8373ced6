import { OFFSETS_TOPIC, TRANSACTIONS_TOPIC } from '../../engine/experiment/internal-topics.ts';
import { DEFAULT_SETTLE_MS } from '../../engine/experiment/limits.ts';
import { EXPERIMENT_FORMAT, type Experiment, type Step } from '../../engine/experiment/types.ts';
import { controllersBeside } from '../fault-search/voters.ts';
import { isSystemTopic } from './shapes.ts';
import { DRAWN, type ImportedCluster, type ImportedTopic, type PartitionShape } from './types.ts';

type Layout = Pick<ImportedCluster, 'brokers' | 'topics'>;

const SEND_EVERY_MS = 1500;
/** Of each producer to each topic, and of all together. */
const RECORDS = { most: 40, fewest: 2, inAll: 240 };

function fits({ brokers, topics }: Layout): boolean {
  const partitions = topics.reduce((sum, topic) => sum + topic.partitions.length, 0);
  return partitions > 0 && partitions <= DRAWN.partitions && brokers.length <= DRAWN.brokers;
}

/** The brokers that these topics need, and as many others as make `most`: one of each further rack first, as a fix may move copies there. */
function onItsBrokers({ brokers }: Layout, topics: ImportedTopic[], most: number = DRAWN.brokers): Layout {
  const used = new Set(topics.flatMap(({ partitions }) => partitions.flatMap(({ replicas }) => replicas)));
  const racks = new Set(brokers.filter(({ id }) => used.has(id)).map(({ rack }) => rack));
  const ofOtherRacks = brokers.filter(({ rack }) => !racks.has(rack) && racks.add(rack));
  for (const { id } of [...ofOtherRacks, ...brokers]) if (used.size < most) used.add(id);
  return { topics, brokers: brokers.filter(({ id }) => used.has(id)) };
}

/** The whole cluster, or failing that the users' topics, if either can be drawn. */
export function wholeLayout(cluster: Layout): Layout | undefined {
  const own = cluster.topics.filter(({ name }) => !isSystemTopic(name));
  const runnable = cluster.topics.filter(({ name }) => name !== TRANSACTIONS_TOPIC);
  return [
    { brokers: cluster.brokers, topics: runnable },
    { brokers: cluster.brokers, topics: own },
    onItsBrokers(cluster, own),
  ].find(fits);
}

function layoutOfShapes(cluster: ImportedCluster, shapeIds: readonly number[], mostBrokers?: number): Layout {
  const examples = cluster.shapes.filter(({ id }) => shapeIds.includes(id)).flatMap((shape) => shape.examples[0] ?? []);
  const topics = [...new Set(examples.map(({ topic }) => topic))].map((name) => ({
    name,
    settings: cluster.topics.find((topic) => topic.name === name)?.settings ?? {},
    partitions: examples
      .filter(({ topic }) => topic === name)
      .map(({ partition, replicas }) => ({ index: partition, replicas })),
  }));
  return onItsBrokers(cluster, topics, mostBrokers);
}

/** Whether one partition of each of these shapes can be drawn together. */
export function fitsDrawing(cluster: ImportedCluster, shapeIds: readonly number[]): boolean {
  return shapeIds.length <= DRAWN.partitions && fits(layoutOfShapes(cluster, shapeIds));
}

/** The fewer copies, racks and acknowledging replicas, the weaker. It only chooses what to draw; the search decides what is safe. */
function byWeakness(a: PartitionShape, b: PartitionShape): number {
  const racks = ({ spread, factor }: PartitionShape): number => spread?.length ?? factor;
  return (
    Number(a.isInternal) - Number(b.isInternal) ||
    a.factor - b.factor ||
    racks(a) - racks(b) ||
    Number(b.uncleanElection) - Number(a.uncleanElection) ||
    a.minInsyncReplicas - b.minInsyncReplicas
  );
}

/** As many shapes of the users' topics as can be drawn together, the weakest first. */
export function firstShapes(cluster: ImportedCluster): number[] {
  const chosen: number[] = [];
  for (const { id, isInternal } of cluster.shapes.toSorted(byWeakness).slice(0, 10 * DRAWN.partitions)) {
    if ((!isInternal || chosen.length === 0) && fitsDrawing(cluster, [...chosen, id])) chosen.push(id);
  }
  return chosen.sort((a, b) => a - b);
}

/** There is one name that a cluster may have and an experiment can't. */
export const drawnName = (topic: string): string => (topic === '__proto__' ? `${topic}.topic` : topic);

/** The part of the cluster that `importedExperiment` takes. */
export function drawnLayout(cluster: ImportedCluster, shapeIds?: readonly number[], mostBrokers?: number): Layout {
  return (!shapeIds && wholeLayout(cluster)) || layoutOfShapes(cluster, shapeIds ?? firstShapes(cluster), mostBrokers);
}

/**
 * A healthy cluster to which each producer sends steadily. With `shapeIds` it has one partition of each shape, and the
 * cluster's brokers up to `mostBrokers`. A topic's partitions are numbered again from 0.
 */
export function importedExperiment(
  cluster: ImportedCluster,
  shapeIds?: readonly number[],
  mostBrokers?: number,
): Experiment {
  const layout = drawnLayout(cluster, shapeIds, mostBrokers);
  const topics = layout.topics.map(({ name, partitions, settings }) => ({
    name: drawnName(name),
    replicas: partitions.map(({ replicas }) => replicas),
    settings,
  }));
  const written = topics.filter(({ name }) => name !== OFFSETS_TOPIC);
  const streams = cluster.producers.flatMap(({ name: by }) => written.map(({ name: to }) => ({ by, to })));
  const count = Math.max(RECORDS.fewest, Math.min(RECORDS.most, Math.floor(RECORDS.inAll / streams.length)));
  const sends = streams.map(
    (stream): Step => ({ type: 'send', ...stream, key: 'k{n}', value: '#{n}', count, everyMs: SEND_EVERY_MS }),
  );
  return structuredClone({
    format: EXPERIMENT_FORMAT,
    seed: 1,
    ...(cluster.features && { features: cluster.features }),
    brokers: layout.brokers,
    ...controllersBeside(cluster, layout.brokers),
    config: cluster.config,
    topics,
    producers: cluster.producers,
    consumers: [],
    steps: [...sends, { type: 'wait', ms: count * SEND_EVERY_MS }],
    actions: [],
    settleMs: DEFAULT_SETTLE_MS,
    expect: [],
    variants: {},
  });
}
