import {
  type BrokerSettings,
  SETTINGS,
  type SettingRule,
  type SettingValue,
  type TopicSettings,
} from '../experiment/settings.ts';
import type { Block } from './blocks.ts';
import { brokerNames, TOPIC_DEFAULTS } from './names.ts';
import type { Entry } from './properties.ts';
import { placeOf, type Report } from './report.ts';
import type { Place } from './types.ts';
import { lastEntries, plainText, readValue } from './values.ts';

/** What the brokers' files say together. */
export interface BrokerFiles {
  racks: Map<number, { rack: string | null; place: Place }>;
  config: Partial<BrokerSettings>;
  /** For a topic that has no value of its own. */
  topicDefaults: Partial<TopicSettings>;
  /** Where each of those settings was given, by the engine's name for it. */
  places: Map<string, Place>;
}

/** All that counts in the file of a node that is only a controller. */
const CONTROLLER_SETTINGS = [
  'broker.session.timeout.ms',
  'unclean.leader.election.enable',
  'min.insync.replicas',
  'auto.leader.rebalance.enable',
  'leader.imbalance.check.interval.seconds',
  'default.replication.factor',
  'num.partitions',
];
const ID_RULE: SettingRule = { kind: 'integer', default: -1, min: -1, max: 2 ** 31 - 1 };
/** A rack's name goes into links. Anything longer or stranger is a line that a backslash joined to it. */
const RACK_NAME = /^[\p{L}\p{N}_./:-]{1,64}( [\p{L}\p{N}_./-]{1,20})?$/u;

export function readBrokerFiles(blocks: readonly Block[], report: Report): BrokerFiles {
  const files: BrokerFiles = { racks: new Map(), config: {}, topicDefaults: {}, places: new Map() };
  const modelled = brokerNames();
  for (const { entries } of blocks) {
    const roles = entries.findLast(({ name }) => name === 'process.roles');
    const isController = roles !== undefined && /controller/.test(roles.value) && !/broker/.test(roles.value);
    if (isController) report.note({ code: 'controller-only', ...placeOf(roles) });
    const zooKeeper = entries.find(({ name, value }) => name === 'zookeeper.connect' && !/^(null)?$/.test(value));
    if (zooKeeper) report.note({ code: 'zookeeper', ...placeOf(zooKeeper) });
    const counted = entries.filter(
      ({ name }) =>
        name !== 'process.roles' && (!isController || !modelled.includes(name) || CONTROLLER_SETTINGS.includes(name)),
    );
    const last = lastEntries(counted, (name) => modelled.includes(name), 'broker', report);
    readIdentity(last, files, report);
    readSettings(last, files, report);
  }
  // Kafka's sample file spells out several defaults, which would be repeated on every topic.
  for (const name of Object.keys(files.topicDefaults) as (keyof TopicSettings)[]) {
    if (files.topicDefaults[name] === SETTINGS.topic[name].default) delete files.topicDefaults[name];
  }
  return files;
}

function readIdentity(last: Map<string, Entry>, { racks }: BrokerFiles, report: Report): void {
  const known = (name: string): { entry: Entry; text: string } | undefined => {
    const entry = last.get(name);
    const text = entry && plainText(entry, report);
    if (entry && text === undefined) report.note({ code: 'placeholder-unknown', name, ...placeOf(entry) });
    return entry && text !== undefined ? { entry, text } : undefined;
  };
  // An id of -1 asks for one to be generated.
  const given = [known('node.id'), known('broker.id')].find((found) => found && found.text !== '-1');
  const id = given && readValue(given.entry, { name: 'broker.id', rule: ID_RULE }, report);
  const rack = known('broker.rack');
  if (rack?.text && !RACK_NAME.test(rack.text)) {
    report.refuse({ code: 'wrong-rack', ...placeOf(rack.entry) });
    return;
  }
  if (!given || typeof id !== 'number') {
    if (rack?.text) report.note({ code: 'rack-without-id', ...placeOf(rack.entry) });
    return;
  }
  const earlier = racks.get(id)?.rack;
  if (rack?.text && earlier && earlier !== rack.text) {
    report.refuse({ code: 'two-racks', broker: id, ...placeOf(rack.entry) });
  }
  racks.set(id, { rack: rack?.text || (earlier ?? null), place: placeOf(given.entry) });
  const use = ({ written, name, file, line }: Entry, value: SettingValue): void =>
    report.use({ level: 'broker', written, name, value, file, line });
  use(given.entry, id);
  if (rack?.text) use(rack.entry, rack.text);
}

function readSettings(last: Map<string, Entry>, files: BrokerFiles, report: Report): void {
  const take = (into: Record<string, SettingValue>, entry: Entry, setting: Parameters<typeof readValue>[1]): void => {
    const { name } = setting;
    const value = readValue(entry, setting, report);
    if (value === undefined) return;
    const earlier = into[name] ?? value;
    const kept = isRiskier(name, value, earlier) ? value : earlier;
    if (value !== earlier) {
      report.note({ code: 'brokers-disagree', name, kept, other: kept === value ? earlier : value, ...placeOf(entry) });
    }
    into[name] = kept;
    if (kept !== value) return;
    files.places.set(name, placeOf(entry));
    report.use({ level: 'broker', written: entry.written, name, value, ...placeOf(entry) });
  };
  for (const [name, rule] of Object.entries(SETTINGS.broker)) {
    const entry = last.get(name);
    if (entry) take(files.config, entry, { name, rule });
  }
  for (const [name, synonyms] of Object.entries(TOPIC_DEFAULTS)) {
    const synonym = synonyms.find((candidate) => last.has(candidate.name));
    const rule = SETTINGS.topic[name as keyof TopicSettings];
    if (synonym) take(files.topicDefaults, last.get(synonym.name) as Entry, { name, rule, unitMs: synonym.unitMs });
  }
}

/** The engine gives all brokers the same settings, and any of them may come to lead, so the weakest promise counts. */
function isRiskier(name: string, value: SettingValue, than: SettingValue): boolean {
  if (name === 'min.insync.replicas') return value < than;
  return (name === 'unclean.leader.election.enable' || name === 'flush.messages') && value > than;
}
