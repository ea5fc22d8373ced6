import {
  type Experiment,
  isInternalTopic,
  type Json,
  resolveProducerSettings,
  stepsAndActions,
  usesTransactions,
} from '@offset-zero/sim';
import { type Moment, type PartitionSeen, topicOf } from './observation.ts';

/** What a reading is about. Terms set readings aside by kind. */
export type Kind =
  | 'leader'
  | 'isr'
  | 'elr'
  | 'epochs'
  | 'log'
  | 'segments'
  | 'bytes'
  | 'send'
  | 'read'
  | 'assigned'
  | 'error'
  | 'committed'
  /** Which records a topic or a consumer has, wherever they lie. */
  | 'contents'
  | 'property';

/** One value that both sides must give. */
export interface Reading {
  path: string;
  kind: Kind;
  topic: string;
  /** Undefined where it can't be seen. */
  value: Json | undefined;
}

/** A busy machine may hold up an application thread for about this long. */
const SURE_GAP_MS = 100;

export function readingsOf(moment: Moment, experiment: Experiment): Reading[] {
  const { partitions, sends, consumers, committed } = moment;
  const racing = topicsWithRacingBatches(experiment);
  const readings = Object.entries(partitions).flatMap(([name, partition]) =>
    partitionReadings(experiment, name, partition),
  );
  const add = (path: string, kind: Kind, topic: string, value: Json | undefined): number =>
    readings.push({ path, kind, topic, value });
  add('sends.length', 'contents', '', sends.length);
  for (const [index, { topic, producer: _, ...send }] of sends.entries()) add(`sends.${index}`, 'send', topic, send);
  for (const { name, topic } of experiment.consumers) {
    const { read = [], assigned = [], error = null } = consumers[name] ?? {};
    // Kafka fixes the order within a partition only, and the sort is stable.
    const byPartition = [...read].sort(([a], [b]) => a - b);
    add(`consumers.${name}.read`, 'read', topic, byPartition);
    add(`consumers.${name}.assigned`, 'assigned', topic, assigned);
    add(`consumers.${name}.error`, 'error', topic, error);
  }
  for (const { name } of usesTransactions(experiment) ? experiment.producers : [])
    add(`producers.${name}.error`, 'error', '', moment.producers?.[name]?.error);
  for (const [group, topic] of groupsOf(experiment))
    add(`committed.${group}`, 'committed', topic, committed[group] === null ? undefined : (committed[group] ?? {}));
  return readings.filter(({ kind, topic }) => kind !== 'bytes' || !racing.has(topic));
}

/** Each group with its topic. */
export const groupsOf = ({ consumers }: Experiment): Map<string, string> =>
  new Map(consumers.map(({ group, topic }) => [group, topic]));

function partitionReadings(
  experiment: Experiment,
  name: string,
  { leader, leaderEpoch, isr, elr, assignment, replicas }: PartitionSeen,
): Reading[] {
  const reading = (field: string, kind: Kind, value: Json | undefined): Reading => ({
    path: `partitions.${name}.${field}`,
    kind,
    topic: topicOf(name),
    value,
  });
  return [
    reading('leader', 'leader', leader),
    reading('leaderEpoch', 'epochs', leaderEpoch),
    reading('isr', 'isr', isr),
    reading('elr', 'elr', elr),
    reading('assignment', 'isr', assignment),
    ...Object.entries(isInternalTopic(experiment, topicOf(name)) ? {} : replicas).flatMap(([id, replica]) => [
      reading(`replicas.${id}.records`, 'log', replica.records),
      reading(`replicas.${id}.logStartOffset`, 'log', replica.logStartOffset),
      // With no leader to follow, a restarted replica has whatever its last checkpoint happened to catch.
      reading(`replicas.${id}.highWatermark`, 'log', isr.includes(Number(id)) ? replica.highWatermark : undefined),
      reading(
        `replicas.${id}.lastStableOffset`,
        'log',
        isr.includes(Number(id)) && usesTransactions(experiment) ? replica.lastStableOffset : undefined,
      ),
      reading(`replicas.${id}.logEndOffset`, 'log', replica.logEndOffset),
      reading(`replicas.${id}.segments`, 'segments', replica.segments),
      reading(`replicas.${id}.segmentBytes`, 'bytes', replica.segmentBytes),
      reading(`replicas.${id}.indexes`, 'bytes', replica.indexes),
      reading(`replicas.${id}.epochs`, 'epochs', replica.epochs),
    ]),
  ];
}

/** Where records race a short `linger.ms`, two threads decide how many batches, and so bytes, they take. */
function topicsWithRacingBatches(experiment: Experiment): Set<string> {
  const racing = new Set<string>();
  const lingering = new Set<string>();
  for (const step of stepsAndActions(experiment)) {
    if (step.type === 'poll' || (step.type === 'wait' && step.ms >= SURE_GAP_MS)) lingering.clear();
    if (step.type !== 'send') continue;
    const settings = resolveProducerSettings(experiment.producers.find(({ name }) => name === step.by)?.settings ?? {});
    if (settings['linger.ms'] >= SURE_GAP_MS || (step.size ?? 0) >= settings['batch.size']) continue;
    const isBurst = (step.count ?? 1) > 1 && !step.flush && (step.everyMs ?? 0) < SURE_GAP_MS;
    const stream = `${step.by} ${step.to}`;
    if (isBurst || lingering.has(stream)) racing.add(step.to);
    if (!step.flush) lingering.add(stream);
  }
  return racing;
}
