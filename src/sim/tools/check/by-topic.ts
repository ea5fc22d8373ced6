import { SETTINGS, type SettingValue } from '../../engine/experiment/settings.ts';
import type { BrokerSpec } from '../../engine/experiment/types.ts';
import { racksIn } from '../fault-search/remedies.ts';
import type { Finding, Fix } from '../fault-search/types.ts';
import { isSystemTopic, type Members, membersOf } from '../import/shapes.ts';
import type { ImportedCluster } from '../import/types.ts';
import type { SubjectCheck } from './types.ts';

/** The result of a check as an operator asks for it: topic by topic. */

/** One change of a fix, in the terms in which it is made. */
export type Remedy =
  | { kind: 'factor' | 'racks'; from: number; to: number }
  /** `producer` is null for a setting of the topic. */
  | { kind: 'setting'; producer: string | null; name: string; from: SettingValue; to: SettingValue };

/** What so many faults do that fewer don't. Harm done with no fault is told with that of one. */
export interface FaultEffect {
  faults: number;
  findings: Finding[];
  /** False until every schedule of this length has been run. */
  isSearched: boolean;
}

export interface TopicRow {
  topics: string[];
  partitions: number;
  /** How many those topics have in all. The others are of other shapes, in other rows. */
  allPartitions: number;
  effects: FaultEffect[];
  remedies: Remedy[];
  /** What the same search still finds after the fix. */
  remaining: Finding[];
}

/** The partitions that each shape's search speaks for. The users' producers don't write to Kafka's own topics. */
export function searchedMembers(cluster: ImportedCluster): Members[] {
  return membersOf(cluster).map((members) => {
    const own = [...members].filter(([topic]) => !isSystemTopic(topic));
    return own.length > 0 ? new Map(own) : members;
  });
}

/** Reads `1:2:3,2:3:1`. */
export function placementIn(value: SettingValue): number[][] {
  return String(value)
    .split(',')
    .map((ids) => ids.split(':').map(Number));
}

/** A new placement is told by its worst partition. Racks are told where they are known, and more than the copies bring. */
export function remediesOf({ address, from, to }: Fix['changes'][number], brokers: readonly BrokerSpec[]): Remedy[] {
  const [owner = '', name = ''] = address.split('/');
  if (name !== 'replicas') {
    return [{ kind: 'setting', producer: Object.hasOwn(SETTINGS.topic, name) ? null : owner, name, from, to }];
  }
  const least = (measure: (ids: number[]) => number): { from: number; to: number } => ({
    from: Math.min(...placementIn(from).map(measure)),
    to: Math.min(...placementIn(to).map(measure)),
  });
  const [factor, racks] = [least((ids) => ids.length), least((ids) => racksIn(brokers, ids).size)];
  const isGrown = factor.to > factor.from;
  const hasRacks = brokers.some(({ rack }) => rack !== null);
  return [
    ...(isGrown ? [{ kind: 'factor' as const, ...factor }] : []),
    ...(!isGrown || (hasRacks && racks.to > racks.from) ? [{ kind: 'racks' as const, ...racks }] : []),
  ];
}

function rowOf(
  { experiment, report, fix }: SubjectCheck,
  topic: string,
): Omit<TopicRow, 'topics' | 'partitions' | 'allPartitions'> {
  const isOfTopic = ({ topics }: Finding): boolean => topics.includes(topic);
  const findings = report.findings.filter(isOfTopic);
  const effects = Array.from({ length: report.scope.faults }, (_, index) => ({
    faults: index + 1,
    findings: findings.filter(({ faults }) => Math.max(1, faults.length) === index + 1),
    isSearched: report.finishedFaults > index && report.abandoned === 0,
  }));
  const remedies = (fix?.fix?.changes ?? []).flatMap((change) =>
    remediesOf(change, experiment.brokers).filter((remedy) =>
      remedy.kind === 'setting' && remedy.producer !== null
        ? findings.some(({ producer }) => producer === remedy.producer)
        : change.address.startsWith(`${topic}/`),
    ),
  );
  return { effects, remedies, remaining: fix?.fix?.report.findings.filter(isOfTopic) ?? [] };
}

/** A row for each topic of an experiment, or one for all the topics of a shape. `shapes` is the cluster's `searchedMembers`. */
export function topicRows(search: SubjectCheck, shapes: readonly Members[] = []): TopicRow[] {
  const members = search.shape && shapes[search.shape.id];
  return search.experiment.topics.map(({ name, replicas }) => {
    const topics = members ? [...members.keys()] : [name];
    const countIn = (some: readonly Members[]): number =>
      members ? some.flatMap((one) => topics.flatMap((topic) => one.get(topic) ?? [])).length : replicas.length;
    return {
      topics,
      partitions: countIn(members ? [members] : []),
      allPartitions: countIn(shapes),
      ...rowOf(search, name),
    };
  });
}
