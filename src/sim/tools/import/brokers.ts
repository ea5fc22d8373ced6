/** Works out one value of each setting for the cluster, in Kafka's order: a broker's dynamic value, the cluster's, then the file. */

import {
  type BrokerSettings,
  resolveBrokerSettings,
  SETTINGS,
  type SettingValue,
  type TopicSettings,
} from '../../engine/experiment/settings.ts';
import type { ListedTopic } from './listing.ts';
import { TOPIC_DEFAULTS } from './names.ts';
import type { Node } from './nodes.ts';
import type { Entry } from './properties.ts';
import { placeOf, type Report } from './report.ts';
import type { Place } from './types.ts';

/** What the nodes' settings say together. */
export interface BrokerFiles {
  config: Partial<BrokerSettings>;
  /** For a topic that has no value of its own. */
  topicDefaults: Partial<TopicSettings>;
  /** Where each of those settings was given, by the engine's name for it. */
  places: Map<string, Place>;
}

/** One broker's value. With no entry it is Kafka's default. */
interface Vote {
  value: SettingValue;
  entry?: Entry;
  place: Place;
}

const MINIMUM = 'min.insync.replicas';
const OF_CONTROLLER = [
  'broker.session.timeout.ms',
  'auto.leader.rebalance.enable',
  'leader.imbalance.check.interval.seconds',
];
/** A broker that creates a topic passes on its own value only if its file has one. */
const OF_CREATION = ['default.replication.factor', 'num.partitions'];

export function resolveBrokers(
  nodes: readonly Node[],
  listed: readonly ListedTopic[],
  hasElr: boolean,
  report: Report,
): BrokerFiles {
  const resolved: BrokerFiles = { config: {}, topicDefaults: {}, places: new Map() };
  const files = nodes.filter(({ origin }) => origin === 'file');
  const [brokers, controllers] = [
    files.filter(({ isBroker }) => isBroker),
    files.filter(({ isController }) => isController),
  ];
  const ids = new Set([
    ...listed.flatMap(({ partitions }) => partitions.flatMap(({ replicas }) => replicas)),
    ...nodes.flatMap(({ id, isBroker }) => (isBroker && id !== undefined ? [id] : [])),
  ]);

  const deciders = (name: string): Node[] => {
    // The controller elects, but an older cluster's controller is one of the brokers.
    if (name === 'unclean.leader.election.enable') return files;
    // With the ELR, the first controller writes its own minimum down as the dynamic default of the cluster.
    const isControllers = OF_CONTROLLER.includes(name) || (name === MINIMUM && (hasElr || brokers.length === 0));
    const isLeftToThem = OF_CREATION.includes(name) && !brokers.some(({ values }) => values.has(name));
    return (isControllers || isLeftToThem) && controllers.length > 0 ? controllers : brokers;
  };
  const resolve = (name: string, usual: SettingValue, into: Record<string, SettingValue>): void => {
    const voteOf = ({ values, place }: Node): Vote => {
      const given = values.get(name);
      return given ? { ...given, place: placeOf(given.entry) } : { value: usual, place };
    };
    const giving = (...origins: Node['origin'][]): Node[] =>
      nodes.filter(({ origin, values }) => origins.includes(origin) && values.has(name));
    const [running, [shared]] = [giving('dynamic', 'effective'), giving('cluster').slice(-1)];
    const isSet = (id: number | undefined): boolean => running.some((node) => node.id === id);
    const standing = shared ? [shared] : deciders(name);
    const others = ids.size > 1 && [...ids].every(isSet) ? [] : standing;
    const votes = [...running, ...others].map(voteOf);
    // One broker's dynamic value says nothing of the rest, which have the default.
    const [alone] = running.filter(({ origin }) => origin === 'dynamic');
    if (alone && others === standing && others.length === 0) votes.push({ value: usual, place: alone.place });
    const kept = votes.reduce(
      (weakest, vote) => (weakest && !isRiskier(name, vote.value, weakest.value) ? weakest : vote),
      votes[0],
    );
    if (!kept) return;
    const other = votes.find(({ value }) => value !== kept.value);
    if (other) report.note({ code: 'brokers-disagree', name, kept: kept.value, other: other.value, ...kept.place });
    if (name === MINIMUM && !shared && running.length === 0) noteMinimum(kept, brokers.map(voteOf));
    for (const { entry, value } of votes) {
      if (!entry || value !== kept.value) continue;
      into[name] = value;
      resolved.places.set(name, placeOf(entry));
      report.use({ level: 'broker', written: entry.written, name, value, ...placeOf(entry) });
    }
  };
  const noteMinimum = (kept: Vote, ofBrokers: readonly Vote[]): void => {
    // A listing shows the value that came of it.
    if (!hasElr || (listed.length > 0 && listed.every(({ settings }) => MINIMUM in settings))) return;
    const other = ofBrokers.find(({ value }) => value !== kept.value);
    const isOfKraft = brokers.some(({ entries }) => entries.some(({ name }) => name === 'process.roles'));
    if (controllers.length === 0 && isOfKraft && kept.value !== 1)
      report.note({ code: 'no-controller-file', ...kept.place });
    if (other && controllers.some(({ isBroker }) => !isBroker || controllers.length < brokers.length)) {
      report.note({ code: 'controller-minimum', used: kept.value, other: other.value, ...kept.place });
    }
  };

  for (const [name, usual] of Object.entries(resolveBrokerSettings({}))) resolve(name, usual, resolved.config);
  for (const name of Object.keys(TOPIC_DEFAULTS) as (keyof TopicSettings)[]) {
    resolve(name, SETTINGS.topic[name].default, resolved.topicDefaults);
    // Kafka's sample file spells out several defaults, which would be repeated on every topic.
    if (resolved.topicDefaults[name] === SETTINGS.topic[name].default) delete resolved.topicDefaults[name];
  }
  return resolved;
}

/** The engine gives all brokers the same settings, and any of them may come to lead, so the weakest promise counts. */
function isRiskier(name: string, value: SettingValue, than: SettingValue): boolean {
  if (name === MINIMUM || name === 'default.replication.factor') return value < than;
  return (name === 'unclean.leader.election.enable' || name === 'flush.messages') && value > than;
}
