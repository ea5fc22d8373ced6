import { DEFAULT_SETTLE_MS } from '../experiment/limits.ts';
import { EXPERIMENT_FORMAT, type Experiment, type Step } from '../experiment/types.ts';
import { isInternalTopic } from './shapes.ts';
import { DRAWN, type ImportedCluster, type ImportedTopic } from './types.ts';

type Layout = Pick<ImportedCluster, 'brokers' | 'topics'>;

const SEND_EVERY_MS = 1500;
/** Of each producer to each topic, and of all together. */
const RECORDS = { most: 40, fewest: 2, inAll: 240 };

function fits({ brokers, topics }: Layout): boolean {
  const partitions = topics.reduce((sum, topic) => sum + topic.partitions.length, 0);
  return partitions > 0 && partitions <= DRAWN.partitions && brokers.length <= DRAWN.brokers;
}

function onItsBrokers({ brokers }: Layout, topics: ImportedTopic[]): Layout {
  const used = new Set(topics.flatMap(({ partitions }) => partitions.flatMap(({ replicas }) => replicas)));
  return { topics, brokers: brokers.filter(({ id }) => used.has(id)) };
}

/** The whole cluster, or failing that the users' topics, if either can be drawn. */
export function wholeLayout(cluster: Layout): Layout | undefined {
  const own = cluster.topics.filter(({ name }) => !isInternalTopic(name));
  return [cluster, { brokers: cluster.brokers, topics: own }, onItsBrokers(cluster, own)].find(fits);
}

function layoutOfShapes(cluster: ImportedCluster, shapeIds: readonly number[]): Layout {
  const examples = cluster.shapes.filter(({ id }) => shapeIds.includes(id)).flatMap((shape) => shape.examples[0] ?? []);
  const topics = [...new Set(examples.map(({ topic }) => topic))].map((name) => ({
    name,
    settings: cluster.topics.find((topic) => topic.name === name)?.settings ?? {},
    partitions: examples
      .filter(({ topic }) => topic === name)
      .map(({ partition, replicas }) => ({ index: partition, replicas })),
  }));
  return onItsBrokers(cluster, topics);
}

/** Whether one partition of each of these shapes can be drawn together. */
export function fitsDrawing(cluster: ImportedCluster, shapeIds: readonly number[]): boolean {
  return shapeIds.length <= DRAWN.partitions && fits(layoutOfShapes(cluster, shapeIds));
}

/** The commonest shapes of the users' topics, as many as can be drawn together. */
export function firstShapes(cluster: ImportedCluster): number[] {
  const chosen: number[] = [];
  for (const { id, isInternal } of cluster.shapes.slice(0, 10 * DRAWN.partitions)) {
    if ((!isInternal || chosen.length === 0) && fitsDrawing(cluster, [...chosen, id])) chosen.push(id);
  }
  return chosen;
}

/**
 * A healthy cluster to which each producer sends steadily. With `shapeIds` it has one partition of each shape, on the
 * brokers that those need. A topic's partitions are numbered again from 0.
 */
export function importedExperiment(cluster: ImportedCluster, shapeIds?: readonly number[]): Experiment {
  const layout = (!shapeIds && wholeLayout(cluster)) || layoutOfShapes(cluster, shapeIds ?? firstShapes(cluster));
  const topics = layout.topics.map(({ name, partitions, settings }) => ({
    // The one name that Kafka allows and an experiment can't have.
    name: name === '__proto__' ? '__proto__.topic' : name,
    replicas: partitions.map(({ replicas }) => replicas),
    settings,
  }));
  const streams = cluster.producers.flatMap(({ name: by }) => topics.map(({ name: to }) => ({ by, to })));
  const count = Math.max(RECORDS.fewest, Math.min(RECORDS.most, Math.floor(RECORDS.inAll / streams.length)));
  const sends = streams.map(
    (stream): Step => ({ type: 'send', ...stream, key: 'k{n}', value: '#{n}', count, everyMs: SEND_EVERY_MS }),
  );
  return structuredClone({
    format: EXPERIMENT_FORMAT,
    seed: 1,
    brokers: layout.brokers,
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
