import type { Experiment, TopicSpec } from '../../engine/experiment/types.ts';
import { PackingError, pack, unpack } from '../../formats/link/packed.ts';
import { SearchError } from '../fault-search/types.ts';
import { nodesOf } from '../fault-search/voters.ts';
import { drawnLayout, drawnName, importedExperiment } from '../import/experiment.ts';
import { isSystemTopic, membersOf, shapesOf } from '../import/shapes.ts';
import type { ImportedCluster, ImportedTopic, ImportNote } from '../import/types.ts';
import type { CheckInput } from './types.ts';

/** A picture has room for a few partitions, but a check is of the whole cluster. */

/** Browsers store the packed cluster. Raise this, and read the old, when `ImportedCluster` changes by more than an optional field. */
const PACKED_PREFIX = '1.';

/** The partitions of a cluster that an experiment's topic has, in the experiment's order. */
export interface DrawnTopic {
  name: string;
  partitions: number[];
}

/** The cluster that an experiment was cut from. It is plain data, to be stored beside the experiment. */
export interface Backdrop {
  packed: string;
  brokers: number[];
  topics: DrawnTopic[];
  /** How many are not drawn, leaving aside Kafka's own topics. A topic counts if none of it is. */
  hidden: { brokers: number; topics: number; partitions: number };
}

export interface Drawing {
  experiment: Experiment;
  backdrop?: Backdrop | undefined;
}

export function backdropOf(
  cluster: ImportedCluster,
  { brokers, controllers }: Experiment,
  topics: DrawnTopic[],
): Backdrop {
  const drawn = new Map(topics.map(({ name, partitions }) => [name, partitions.length]));
  const own = cluster.topics.filter(({ name }) => drawn.has(name) || !isSystemTopic(name));
  // The names of unknown settings are whatever the files held, and bear on no verdict.
  const kept: ImportedCluster = { ...cluster, unmodelled: [], shapes: [] };
  // Voters that are drawn are all drawn, so the experiment alone says what becomes of them.
  if (controllers) delete kept.controllers;
  return {
    packed: PACKED_PREFIX + pack(kept),
    brokers: brokers.map(({ id }) => id),
    topics,
    hidden: {
      brokers: cluster.brokers.length - brokers.length,
      topics: own.filter(({ name }) => !drawn.has(name)).length,
      partitions: own.reduce((sum, { name, partitions }) => sum + partitions.length - (drawn.get(name) ?? 0), 0),
    },
  };
}

/** The experiment of `importedExperiment`, with the rest of the cluster behind it. */
export function drawCluster(cluster: ImportedCluster, shapeIds?: readonly number[]): Drawing {
  const experiment = importedExperiment(cluster, shapeIds);
  const topics = drawnLayout(cluster, shapeIds).topics.map(({ name, partitions }) => ({
    name,
    partitions: partitions.map(({ index }) => index),
  }));
  return { experiment, backdrop: backdropOf(cluster, experiment, topics) };
}

function unpacked({ packed }: Backdrop): ImportedCluster {
  try {
    if (!packed.startsWith(PACKED_PREFIX)) throw new PackingError('damaged');
    return unpack(packed.slice(PACKED_PREFIX.length)) as ImportedCluster;
  } catch (error) {
    throw error instanceof PackingError ? new SearchError({ code: 'cluster-unreadable' }) : error;
  }
}

/** A drawn partition stands for the undrawn ones of its topic and shape: they move when it moves, and go with its topic. */
function editedTopic(topic: ImportedTopic, drawn: number[], shapes: number[][], spec?: TopicSpec): ImportedTopic {
  const before = new Map(topic.partitions.map(({ index, replicas }) => [index, replicas]));
  const after = new Map<number, number[] | undefined>();
  for (const alike of shapes) {
    const place = drawn.findIndex((index) => alike.includes(index));
    const replicas = spec?.replicas[place];
    const hasMoved = replicas && String(replicas) !== String(before.get(drawn[place] as number));
    if (place >= 0 && (hasMoved || !spec)) for (const index of alike) after.set(index, replicas);
  }
  for (const [place, index] of drawn.entries()) after.set(index, spec?.replicas[place]);
  const partitions = topic.partitions.flatMap((partition) => {
    const replicas = after.has(partition.index) ? after.get(partition.index) : partition.replicas;
    return replicas ? { ...partition, replicas } : [];
  });
  return { ...topic, partitions, settings: spec?.settings ?? topic.settings };
}

/** The cluster with all that has been changed in the experiment since it was drawn, and where the experiment lies in it. */
export function clusterBehind(
  experiment: Experiment,
  backdrop: Backdrop,
): { cluster: ImportedCluster; drawn: DrawnTopic[] } {
  const imported = unpacked(backdrop);
  const members = membersOf(imported);
  const topics = new Map(imported.topics.map((topic) => [topic.name, topic]));
  for (const { name, partitions } of backdrop.topics) {
    const spec = experiment.topics.find((one) => one.name === drawnName(name));
    const shapes = members.map((ofShape) => ofShape.get(name) ?? []);
    const topic = topics.get(name);
    if (topic) topics.set(name, editedTopic(topic, partitions, shapes, spec));
  }
  const drawn = experiment.topics.map(({ name: shown, replicas, settings }): DrawnTopic => {
    const { name = shown, partitions: known = [] } = backdrop.topics.find((one) => drawnName(one.name) === shown) ?? {};
    const topic = topics.get(name) ?? { name, partitions: [], settings };
    const next = (topic.partitions.at(-1)?.index ?? -1) + 1;
    const added = replicas.slice(known.length).map((ids, place) => ({ index: next + place, replicas: ids }));
    topics.set(name, { ...topic, settings, partitions: [...topic.partitions, ...added] });
    return { name, partitions: [...known.slice(0, replicas.length), ...added.map(({ index }) => index)] };
  });
  const kept = [...topics.values()].filter(({ partitions }) => partitions.length > 0);
  const holders = new Set(kept.flatMap(({ partitions }) => partitions.flatMap(({ replicas }) => replicas)));
  const others = imported.brokers.filter(
    ({ id }) => !experiment.brokers.some((one) => one.id === id) && (holders.has(id) || !backdrop.brokers.includes(id)),
  );
  const { controllers = imported.controllers } = experiment;
  const layout = {
    brokers: [...experiment.brokers, ...others].sort((a, b) => a.id - b.id),
    ...(controllers && { controllers }),
    config: experiment.config,
    topics: kept,
  };
  const { producers, features = imported.features } = experiment;
  const hasOwnProducers = JSON.stringify(producers) !== JSON.stringify(imported.producers);
  // What the user has since said for themselves is no longer assumed.
  const isSaid: Partial<Record<ImportNote['code'], boolean>> = {
    'elr-unknown': features !== undefined,
    'no-producer': hasOwnProducers,
    'voters-assumed': !controllers,
    'voters-unplaced': nodesOf(layout)
      .slice(layout.brokers.length)
      .every(({ rack }) => rack !== null),
    'quorum-unknown': controllers !== undefined,
    'fragile-quorum': controllers !== undefined,
    'default-acks': hasOwnProducers && producers.every(({ settings }) => settings.acks !== undefined),
    'racks-unknown':
      imported.brokers.some(({ rack }) => rack === null) && layout.brokers.every(({ rack }) => rack !== null),
  };
  const notes = imported.notes.filter(({ code }) => !isSaid[code]);
  const present = imported.present.filter(({ topic }) => topics.get(topic)?.partitions.length !== 0);
  return {
    cluster: { ...imported, ...layout, features, producers, notes, present, shapes: shapesOf({ ...layout, notes }) },
    drawn,
  };
}

/** Whether an experiment that takes a drawing's place is another one altogether, with no cluster behind it. */
export function isUnrelated(drawn: Experiment, next: Experiment): boolean {
  const shares = (kind: 'topics' | 'producers'): boolean =>
    next[kind].some(({ name }) => drawn[kind].some((one) => one.name === name));
  return !shares('topics') && !(shares('producers') && JSON.stringify(drawn.brokers) === JSON.stringify(next.brokers));
}

/** What to check for a drawing. Throws a `SearchError` if its backdrop can't be read. */
export function checkInputOf({ experiment, backdrop }: Drawing): CheckInput {
  return backdrop ? { cluster: clusterBehind(experiment, backdrop).cluster } : { experiment };
}
