import { nodeIdsOf } from '../../engine/experiment/nodes.ts';
import { SETTINGS } from '../../engine/experiment/settings.ts';
import type { Experiment, Step } from '../../engine/experiment/types.ts';
import { type SettingChanges, withSettings } from '../../formats/experiment/change.ts';
import { changesOf } from '../fault-search/fix.ts';
import { searchable } from '../fault-search/probes.ts';
import { racksIn, widened } from '../fault-search/remedies.ts';
import type { Finding, Fix } from '../fault-search/types.ts';
import { controllersBeside } from '../fault-search/voters.ts';
import { drawnName } from '../import/experiment.ts';
import { DRAWN, type ImportedCluster, type ImportedTopic } from '../import/types.ts';
import { placementIn, searchedMembers } from './by-topic.ts';
import { backdropOf, clusterBehind, type Drawing } from './drawing.ts';
import type { CheckInput, SubjectCheck } from './types.ts';

/** What comes of a check, as things to draw: a finding's run, and a drawing with a fix made in it. */

/** Brokers that hold nothing play no part in a finding, so those for which a picture has no room can go. */
function withinDrawing(experiment: Experiment, wanted: readonly number[]): Experiment {
  const { topics, brokers, steps, actions } = experiment;
  const ranked = [...topics.flatMap(({ replicas }) => replicas.flat()), ...wanted, ...brokers.map(({ id }) => id)];
  const kept = [...new Set(ranked)].slice(0, DRAWN.brokers);
  const drawn = brokers.filter(({ id }) => kept.includes(id));
  const nodes = nodeIdsOf({ ...experiment, brokers: drawn });
  const narrowed = (step: Step): Step =>
    'brokers' in step ? { ...step, brokers: step.brokers.filter((id) => nodes.includes(id)) } : step;
  return {
    ...experiment,
    brokers: drawn,
    ...controllersBeside(experiment, drawn),
    steps: steps.map(narrowed),
    actions: actions.map(({ atMs, step }) => ({ atMs, step: narrowed(step) })),
  };
}

function placementOf(fix: Fix | null | undefined): number[] | undefined {
  const change = fix?.changes.find(({ address }) => address.endsWith('/replicas'));
  return change && placementIn(change.to)[0];
}

/** The run of a finding. One from a cluster keeps that cluster behind it. */
export function drawFinding(input: CheckInput, { shape, fix }: SubjectCheck, finding: Finding): Drawing {
  const example = shape?.examples[0];
  if (!example || !('cluster' in input)) return { experiment: finding.experiment };
  const experiment = withinDrawing(finding.experiment, placementOf(fix?.fix) ?? []);
  const drawn = [{ name: example.topic, partitions: [example.partition] }];
  return { experiment, backdrop: backdropOf(input.cluster, experiment, drawn) };
}

/** As many racks as the cluster allows, and on the drawn brokers if those have them. */
function replaced(cluster: ImportedCluster, drawn: Experiment, ids: number[], turn: number, copies: number): number[] {
  const anywhere = widened(cluster.brokers, ids, turn, copies);
  const isDrawn = ids.every((id) => drawn.brokers.some((broker) => broker.id === id));
  const near = isDrawn ? widened(drawn.brokers, ids, turn, copies) : [];
  const racks = (some: number[]): number => racksIn(cluster.brokers, some).size;
  return near.length === anywhere.length && racks(near) === racks(anywhere) ? near : anywhere;
}

/**
 * The drawing with the fix of one search of `input`. The fix of a shape was found on one partition, and is made in
 * every topic and partition of that shape, drawn or not. Throws an `ExperimentError` if Kafka would refuse the result.
 */
export function withFix({ experiment: given, backdrop }: Drawing, input: CheckInput, search: SubjectCheck): Drawing {
  const fix = search.fix?.fix;
  if (!fix) return { experiment: given, backdrop };
  // The search adds a producer to a setup that has none, and the fix may name it.
  const experiment = { ...given, producers: searchable(given).producers };
  if (!backdrop || !search.shape || !('cluster' in input)) {
    return { experiment: withSettings(experiment, changesOf(fix)), backdrop };
  }
  const [ofTopics, ofClients]: [SettingChanges, SettingChanges] = [{}, {}];
  for (const { address, to } of fix.changes) {
    const name = address.slice(address.indexOf('/') + 1);
    if (Object.hasOwn(SETTINGS.topic, name)) ofTopics[name] = to;
    else if (name !== 'replicas') ofClients[address] = to;
  }
  const { cluster, drawn } = clusterBehind(experiment, backdrop);
  const members = searchedMembers(input.cluster)[search.shape.id];
  const copies = placementOf(fix)?.length;
  const topics = cluster.topics.map((topic): ImportedTopic => {
    const turns = new Map(members?.get(topic.name)?.map((index, turn) => [index, turn]));
    if (turns.size === 0) return topic;
    const partitions = topic.partitions.map((partition) => {
      const turn = turns.get(partition.index);
      if (turn === undefined || copies === undefined) return partition;
      return { ...partition, replicas: replaced(cluster, experiment, partition.replicas, turn, copies) };
    });
    return { ...topic, partitions, settings: { ...topic.settings, ...ofTopics } };
  });
  const specs = drawn.map(({ name, partitions: shown }) => {
    const { partitions, settings } = topics.find((topic) => topic.name === name) as ImportedTopic;
    const replicas = shown.map((index) => partitions.find((one) => one.index === index)?.replicas ?? []);
    return { name: drawnName(name), replicas, settings };
  });
  const holders = specs.flatMap(({ replicas }) => replicas.flat());
  const joining = cluster.brokers.filter(
    ({ id }) => holders.includes(id) && !experiment.brokers.some((broker) => broker.id === id),
  );
  const brokers = [...experiment.brokers, ...joining];
  const fixed = withSettings({ ...experiment, brokers, topics: specs }, ofClients);
  return { experiment: fixed, backdrop: backdropOf({ ...cluster, topics }, fixed, drawn) };
}
