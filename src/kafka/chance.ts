import { type Experiment, type Json, resolveProducerSettings } from '@offset-zero/sim';
import { ascending, type Moment, type PartitionSeen, type RecordSeen, topicOf } from './observation.ts';
import { groupsOf, type Kind, type Reading } from './readings.ts';
import { sendSteps } from './steps.ts';

/** What real Kafka leaves to chance, and the properties that are compared in its place. */

export const CHANCES = [
  'sticky-partition',
  'records-in-flight',
  'retry-count',
  'read-position',
  'batching',
  'failure-order',
  'election-winner',
  'member-order',
] as const;

export type Chance = (typeof CHANCES)[number];

interface Rule {
  setsAside: Kind[];
  /** Without it, the rule covers every topic. */
  covers?(topic: string, experiment: Experiment): boolean;
  properties(scope: Scope): [path: string, kind: Kind, value: Json | undefined][];
}

/** One topic at one moment. */
interface Scope {
  topic: string;
  moment: Moment;
  experiment: Experiment;
}

type Property = ReturnType<Rule['properties']>[number];

const RECORD_KINDS: Kind[] = ['log', 'segments', 'bytes', 'send', 'read', 'committed', 'epochs'];
/** The most that a record's own framing takes. */
const RECORD_OVERHEAD_BYTES = 21;
const BATCH_HEADER_BYTES = 61;

const RULES: Record<Chance, Rule> = {
  'sticky-partition': {
    setsAside: RECORD_KINDS,
    covers: (topic, experiment) =>
      sendSteps(experiment).some(({ to, key, partition }) => to === topic && key === null && partition === undefined),
    properties: (scope) => [
      [`topics.${scope.topic}.values`, 'contents', leaderLogs(scope)?.flat().map(nameOf).sort()],
      [`topics.${scope.topic}.results`, 'contents', sendsOf(scope).map(({ result, error }) => error ?? result)],
      [`topics.${scope.topic}.staysForABatch`, 'property', staysForABatch(scope)],
      ...groupsIn(scope).map(
        ({ group, read }): Property => [
          `groups.${group}.values`,
          'contents',
          read.map(([, , value]) => String(value)).sort(),
        ],
      ),
    ],
  },
  'records-in-flight': {
    setsAside: [...RECORD_KINDS, 'contents'],
    properties: (scope) => [...logProperties(scope), ...readProperties(scope)],
  },
  'retry-count': {
    setsAside: RECORD_KINDS,
    properties: (scope) => [
      [`topics.${scope.topic}.distinctValues`, 'contents', leaderLogs(scope)?.map((log) => distinct(log.map(nameOf)))],
      [`topics.${scope.topic}.results`, 'contents', sendsOf(scope).map(({ result, error }) => error ?? result)],
      ...logProperties(scope),
      ...readProperties(scope),
    ],
  },
  'read-position': { setsAside: ['read', 'committed'], properties: (scope) => readProperties(scope) },
  batching: {
    setsAside: ['bytes', 'segments'],
    properties: (scope) =>
      eachPartition(scope, 'hasRolled', ({ leader, replicas }) => (replicas[leader ?? '']?.segments?.length ?? 0) > 1),
  },
  'failure-order': {
    setsAside: ['elr', 'epochs'],
    properties: (scope) => eachPartition(scope, 'elrSize', ({ elr }) => elr.length),
  },
  'election-winner': {
    setsAside: ['leader', 'epochs'],
    properties: (scope) =>
      eachPartition(scope, 'isLedFromIsr', ({ leader, isr }) => leader !== null && isr.includes(leader)),
  },
  'member-order': {
    setsAside: ['assigned', 'read'],
    properties: (scope) =>
      groupsIn(scope).flatMap(({ group, read, shares }): Property[] => [
        [`groups.${group}.shareSizes`, 'property', ascending(shares.map((share) => share.length))],
        [`groups.${group}.assigned`, 'property', ascending(shares.flat())],
        [`groups.${group}.values`, 'contents', read.map(([, , value]) => String(value)).sort()],
      ]),
  },
};

/** Replaces the readings that these chances touch by their properties. */
export function underChance(
  readings: Reading[],
  chances: Chance[],
  moment: Moment,
  experiment: Experiment,
): (Reading & { chance?: Chance })[] {
  const covers = (chance: Chance, topic: string): boolean => RULES[chance].covers?.(topic, experiment) ?? true;
  const properties = chances.flatMap((chance) =>
    experiment.topics
      .filter(({ name }) => covers(chance, name))
      .flatMap(({ name: topic }) =>
        RULES[chance]
          .properties({ topic, moment, experiment })
          .map(([path, kind, value]) => ({ path, kind, topic, value, chance })),
      ),
  );
  const isSetAside = ({ kind, topic, path }: Reading): boolean =>
    chances.some((chance) => RULES[chance].setsAside.includes(kind) && covers(chance, topic)) ||
    (chances.includes('read-position') && kind === 'contents' && path.startsWith('groups.'));
  const kept = [...readings, ...properties].filter((reading) => !isSetAside(reading));
  return [...new Map(kept.map((reading) => [reading.path, reading])).values()];
}

const distinct = <Item>(items: Item[]): Item[] => [...new Set(items)];
const nameOf = ([, key, value]: RecordSeen): string => (key === null ? String(value) : `${key}=${value}`);
const sendsOf = ({ moment, topic }: Scope): Moment['sends'] => moment.sends.filter((send) => send.topic === topic);
const partitionsOf = ({ moment, topic }: Scope): [string, PartitionSeen][] =>
  Object.entries(moment.partitions).filter(([name]) => topicOf(name) === topic);

function eachPartition(scope: Scope, property: string, of: (partition: PartitionSeen) => Json): Property[] {
  return partitionsOf(scope).map(([name, partition]) => [`partitions.${name}.${property}`, 'property', of(partition)]);
}

/** Undefined while a partition has no leader. */
function leaderLogs(scope: Scope): RecordSeen[][] | undefined {
  const logs = partitionsOf(scope).map(([, { leader, replicas }]) => replicas[leader ?? '']?.records);
  return logs.every((log) => log !== undefined) ? logs : undefined;
}

function logProperties(scope: Scope): Property[] {
  const sends = sendsOf(scope).map((send) => ({ ...send, name: nameOf([0, send.key, send.value]) }));
  const logs = leaderLogs(scope)?.map((log) => log.map(nameOf));
  const tally = (names: string[]): Map<string, number> =>
    names.reduce((counts, name) => counts.set(name, (counts.get(name) ?? 0) + 1), new Map<string, number>());
  const exceeds = (some: Map<string, number>, others: Map<string, number>): boolean =>
    [...some].some(([name, count]) => count > (others.get(name) ?? 0));
  const written = tally(logs?.flat() ?? []);
  const sent = tally(sends.map(({ name }) => name));
  const acked = tally(sends.filter(({ result }) => result === 'acked').map(({ name }) => name));
  const settled = sends.filter(({ result }) => result !== 'pending');
  const path = `topics.${scope.topic}`;
  return [
    [`${path}.kindsOfResult`, 'property', distinct(settled.map(({ result, error }) => error ?? result)).sort()],
    [`${path}.lacksAnAckedRecord`, 'property', logs && exceeds(acked, written)],
    // A record can be written before the runner has seen it sent, so only the names that it knows count.
    [
      `${path}.hasDuplicates`,
      'property',
      logs && exceeds(new Map([...written].filter(([name]) => sent.has(name))), sent),
    ],
  ];
}

function groupsIn({
  topic,
  moment,
  experiment,
}: Scope): { group: string; read: Moment['consumers'][string]['read']; shares: number[][] }[] {
  const groups = [...groupsOf(experiment)].filter(([, itsTopic]) => itsTopic === topic);
  return groups.map(([group]) => {
    const members = experiment.consumers.flatMap((spec) => (spec.group === group && moment.consumers[spec.name]) || []);
    return { group, read: members.flatMap(({ read }) => read), shares: members.map(({ assigned }) => assigned) };
  });
}

function readProperties(scope: Scope): Property[] {
  return groupsIn(scope).flatMap(({ group, read }): Property[] => {
    const places = new Set(read.map(([partition, offset]) => `${scope.topic}-${partition} ${offset}`));
    const skips = partitionsOf(scope).some(([name, { leader, replicas }]) => {
      const wasRead = (replicas[leader ?? '']?.records ?? []).map(([offset]) => places.has(`${name} ${offset}`));
      return wasRead.slice(wasRead.indexOf(true), wasRead.lastIndexOf(true) + 1).includes(false);
    });
    return [
      [`groups.${group}.hasRead`, 'property', read.length > 0],
      [`groups.${group}.hasReadTwice`, 'property', places.size < read.length],
      [`groups.${group}.hasSkipped`, 'property', skips],
      [`groups.${group}.hasCommitted`, 'property', group in scope.moment.committed],
    ];
  });
}

/** A producer leaves a partition only once its keyless records there could fill `batch.size`. */
function staysForABatch(scope: Scope): boolean {
  const { experiment, topic } = scope;
  return experiment.producers.every(({ name, settings }) => {
    const steps = sendSteps(experiment).filter(({ by, to }) => by === name && to === topic);
    if (steps.some(({ key, partition }) => key === null && partition !== undefined)) return true;
    const sizes = steps.map(
      ({ size = 0, value, headers }) => size + Buffer.byteLength(JSON.stringify([value, headers])),
    );
    const mostBytes = Math.max(...sizes) + RECORD_OVERHEAD_BYTES + BATCH_HEADER_BYTES;
    const least = Math.floor(resolveProducerSettings(settings)['batch.size'] / mostBytes);
    let stay = 0;
    let current: number | null = null;
    return sendsOf(scope)
      .filter(({ producer, key }) => producer === name && key === null)
      .every(({ partition }) => {
        const hasMoved = partition !== null && current !== null && partition !== current;
        const hasStayed = !hasMoved || stay >= least;
        stay = hasMoved ? 1 : stay + 1;
        current = partition ?? current;
        return hasStayed;
      });
  });
}
