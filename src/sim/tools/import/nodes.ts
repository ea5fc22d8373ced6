import { SETTINGS, type SettingRule, type SettingValue, type TopicSettings } from '../../engine/experiment/settings.ts';
import type { NodeSettings } from './evidence.ts';
import { brokerNames, TOPIC_DEFAULTS } from './names.ts';
import { type Entry, lastOf } from './properties.ts';
import { placeOf, type Report } from './report.ts';
import { lastEntries, plainText, readValue } from './values.ts';

export interface GivenValue {
  value: SettingValue;
  entry: Entry;
}

/** One node's settings, read. */
export interface Node extends NodeSettings {
  id: number | undefined;
  rack: Entry | undefined;
  /** Its rack is only known where it runs. */
  unknownRack: Entry | undefined;
  isBroker: boolean;
  isController: boolean;
  /** The controller quorum, where its file lists it. */
  voters: number[];
  /** Whether it is known to belong to a cluster that has nodes elsewhere. */
  hasOthers: boolean;
  /** By the engine's names, for the broker's own settings and for its topics' defaults. */
  values: Map<string, GivenValue>;
}

const ID_RULE: SettingRule = { kind: 'integer', default: -1, min: -1, max: 2 ** 31 - 1 };
/** A rack's name goes into links. Anything longer or stranger is a line that a backslash joined to it. */
const RACK_NAME = /^[\p{L}\p{N}_./:-]{1,64}( [\p{L}\p{N}_./-]{1,20})?$/u;
const MOST_ALIKE = 1000;

export function readNodes(given: readonly NodeSettings[], report: Report): Node[] {
  const nodes = given.map((node) => readNode(node, report)).filter(({ count }) => count !== 0);
  const total = nodes.reduce((sum, { count }) => sum + (count ?? 1), 0);
  for (const node of nodes) node.hasOthers ||= node.voters.length > total;
  return nodes;
}

/** The node whose list of voters counts. While a list is being changed, the shortest is the weakest. */
export function namingVoters(nodes: readonly Node[]): Node | undefined {
  return nodes.filter(({ voters }) => voters.length > 0).sort((a, b) => a.voters.length - b.voters.length)[0];
}

function readNode(node: NodeSettings, report: Report): Node {
  const { entries } = node;
  const roles = lastOf(entries, 'process.roles');
  const rolesText = roles && plainText(roles, report);
  if (roles && rolesText === undefined) report.refuse({ code: 'placeholder', name: roles.written, ...placeOf(roles) });
  const isController = /controller/i.test(rolesText ?? '');
  const isBroker = !isController || /broker/i.test(rolesText ?? '');
  if (roles && !isBroker) report.note({ code: 'controller-only', ...placeOf(roles) });
  const zooKeeper = entries.find(({ name, value }) => name === 'zookeeper.connect' && !/^(null)?$/.test(value));
  if (zooKeeper) report.note({ code: 'zookeeper', ...placeOf(zooKeeper) });
  const counted = entries.filter(({ name }) => name !== 'process.roles');
  const last = lastEntries(counted, (name) => brokerNames().includes(name), 'broker', report);
  const { count } = node;
  return {
    ...node,
    count: count !== undefined && Number.isInteger(count) && count >= 0 ? Math.min(count, MOST_ALIKE) : undefined,
    id: idOf(last, isBroker, report),
    ...rackOf(last.get('broker.rack'), report),
    isBroker,
    isController,
    voters: votersIn(lastOf(entries, 'controller.quorum.voters')?.value ?? ''),
    hasOthers: zooKeeper?.value.includes(',') ?? false,
    values: valuesOf(last, report),
  };
}

/** None, if a placeholder hides any of them. */
function votersIn(list: string): number[] {
  const ids = list.split(',').flatMap((item) => (item.trim() ? Number(/^[\s"']*(\d{1,9})@/.exec(item)?.[1]) : []));
  return ids.some(Number.isNaN) ? [] : [...new Set(ids)];
}

function idOf(last: ReadonlyMap<string, Entry>, isBroker: boolean, report: Report): number | undefined {
  for (const entry of [last.get('node.id'), last.get('broker.id')]) {
    if (!entry) continue;
    const text = plainText({ ...entry, isDefaulted: false }, report);
    if (text === undefined) report.note({ code: 'placeholder-unknown', name: entry.name, ...placeOf(entry) });
    // An id of -1 asks for one to be generated.
    if (text === undefined || text === '-1') continue;
    const value = readValue(
      { ...entry, value: text, isDefaulted: false },
      { name: 'broker.id', rule: ID_RULE },
      report,
    );
    if (typeof value !== 'number') return undefined;
    if (isBroker) report.use({ level: 'broker', written: entry.written, name: entry.name, value, ...placeOf(entry) });
    return value;
  }
  return undefined;
}

function rackOf(entry: Entry | undefined, report: Report): Pick<Node, 'rack' | 'unknownRack'> {
  const value = entry && plainText(entry, report);
  if (!entry || !value) return { rack: undefined, unknownRack: value === undefined ? entry : undefined };
  if (!RACK_NAME.test(value))
    return { rack: report.refuse({ code: 'wrong-rack', ...placeOf(entry) }), unknownRack: undefined };
  report.use({ level: 'broker', written: entry.written, name: entry.name, value, ...placeOf(entry) });
  return { rack: { ...entry, value }, unknownRack: undefined };
}

function valuesOf(last: ReadonlyMap<string, Entry>, report: Report): Node['values'] {
  const values: Node['values'] = new Map();
  const take = (entry: Entry | undefined, setting: Parameters<typeof readValue>[1]): void => {
    const value = entry && readValue(entry, setting, report);
    if (entry && value !== undefined) values.set(setting.name, { value, entry });
  };
  for (const [name, rule] of Object.entries(SETTINGS.broker)) take(last.get(name), { name, rule });
  for (const [name, synonyms] of Object.entries(TOPIC_DEFAULTS)) {
    const synonym = synonyms.find((candidate) => last.has(candidate.name));
    const rule = SETTINGS.topic[name as keyof TopicSettings];
    if (synonym) take(last.get(synonym.name), { name, rule, unitMs: synonym.unitMs });
  }
  return values;
}
