import { placeReplicas } from '../../engine/experiment/placement.ts';
import {
  resolveBrokerSettings,
  resolveTopicSettings,
  SETTINGS,
  type SettingValue,
} from '../../engine/experiment/settings.ts';
import type { BrokerSpec } from '../../engine/experiment/types.ts';
import type { BrokerFiles } from './brokers.ts';
import type { DeclaredTopic, Evidence } from './evidence.ts';
import { isTopicName, type ListedTopic } from './listing.ts';
import { type Node, namingVoters } from './nodes.ts';
import { placeOf, type Report } from './report.ts';
import {
  DRAWN,
  IMPORT_LIMITS,
  type ImportedCluster,
  type ImportedTopic,
  type Place,
  type PresentFinding,
} from './types.ts';
import { readTopicSetting, readValue } from './values.ts';

export type Layout = Pick<ImportedCluster, 'brokers' | 'config' | 'topics'>;

/** A topic whose copies are still to be placed. */
interface Plan {
  name: string;
  count: number;
  factor: number;
  settings: ImportedTopic['settings'];
  place: Place | undefined;
}

const ASSUMED_TOPIC = 'events';
const DURABILITY = ['min.insync.replicas', 'unclean.leader.election.enable', 'flush.messages'] as const;

/** A listing gives partitions as they are. Topics that are only asked for are placed as Kafka would place them. */
export function layoutOf(
  listed: readonly ListedTopic[],
  nodes: readonly Node[],
  files: BrokerFiles,
  found: Evidence,
): Layout {
  const { report } = found;
  const hasBrokers = nodes.some(({ origin }) => origin !== 'identity');
  if (listed.length + nodes.length + found.topics.length === 0) return advisedLayout(report);
  if (!hasBrokers) report.note({ code: 'no-broker-file' });
  const defaults = resolveBrokerSettings(files.config);
  const plans = plansOf(listed, files, found);
  const isAssumed = listed.length + plans.length === 0;
  if (isAssumed) {
    const [count, factor] = [
      Math.min(defaults['num.partitions'], DRAWN.partitions),
      defaults['default.replication.factor'],
    ];
    plans.push({
      name: ASSUMED_TOPIC,
      count,
      factor,
      settings: {},
      place: files.places.get('default.replication.factor'),
    });
  }
  const brokers = brokersOf(listed, nodes, plans, found);
  const [first] = plans;
  // Where one node can take the quorum with it, it matters that any node may hold a replica.
  if (first && isAssumed && first.factor < brokers.length && (namingVoters(nodes)?.voters.length ?? 3) < 3)
    first.count = Math.max(first.count, Math.min(brokers.length, DRAWN.partitions));
  if (first && isAssumed)
    report.note({ code: 'no-listing', brokers: brokers.length, partitions: first.count, factor: first.factor });
  else if (first) report.note({ code: 'declared-topics', ...first.place });
  if (plans.reduce((sum, { count }) => sum + count, 0) > IMPORT_LIMITS.partitions) {
    report.refuse({ code: 'over-limit', limit: 'partitions' });
    plans.length = 0;
  }
  // A listing shows the brokers' values too. If it doesn't, the running brokers may not have read this file.
  const given = { ...files.config, ...files.topicDefaults };
  for (const name of DURABILITY) {
    const isSpecial = (given[name] ?? SETTINGS.topic[name].default) !== SETTINGS.topic[name].default;
    if (isSpecial && listed.some(({ hasHeader, settings }) => hasHeader && settings[name] === undefined)) {
      report.note({ code: 'not-in-listing', name, ...files.places.get(name) });
    }
  }
  const topics = [...listed, ...placedTopics(brokers, plans)].map(({ name, partitions, settings }) => ({
    name,
    partitions,
    settings: { ...files.topicDefaults, ...settings },
  }));
  return { brokers, config: files.config, topics };
}

/** With a producer alone, a cluster set up by the usual advice, so that what goes wrong is the producer's doing. */
function advisedLayout(report: Report): Layout {
  report.note({ code: 'producer-only' });
  const brokers = ['a', 'b', 'c'].map((rack, index) => ({ id: index + 1, rack }));
  const plan = { name: ASSUMED_TOPIC, count: 1, factor: 3, settings: { 'min.insync.replicas': 2 }, place: undefined };
  return { brokers, config: {}, topics: placedTopics(brokers, [plan]) };
}

function planOf({ name, place, partitions, factor, entries }: DeclaredTopic, files: BrokerFiles, report: Report): Plan {
  const defaults = resolveBrokerSettings(files.config);
  const settings: Record<string, SettingValue> = {};
  for (const entry of entries) readTopicSetting(settings, entry, report);
  const rule = SETTINGS.broker['default.replication.factor'];
  if (factor) report.account(factor);
  // -1 leaves it to the brokers.
  const copies =
    factor && factor.value !== '-1'
      ? readValue(factor, { name: 'default.replication.factor', rule }, report)
      : undefined;
  if (factor && copies !== undefined) {
    report.use({
      level: 'topic',
      written: factor.written,
      name: 'replication.factor',
      value: copies,
      ...placeOf(factor),
    });
  }
  return {
    name: isTopicName(name) ? name : ASSUMED_TOPIC,
    count: /^[1-9]\d*$/.test(partitions?.value ?? '') ? Number(partitions?.value) : defaults['num.partitions'],
    factor: Number(copies ?? defaults['default.replication.factor']),
    settings,
    place: placeOf(factor ?? place),
  };
}

function plansOf(
  listed: readonly ListedTopic[],
  files: BrokerFiles,
  { topics, impliedTopics, report }: Evidence,
): Plan[] {
  const known = new Map(listed.map((topic) => [topic.name, topic]));
  const names = new Set(topics.map(({ name }) => name));
  const enforced = new Set(topics.flatMap(({ name, isEnforced }) => (isEnforced ? [name] : [])));
  const implied = listed.length === 0 && topics.length > 0 ? impliedTopics.filter(({ name }) => !names.has(name)) : [];
  const plans = new Map<string, Plan>();
  const seen = new Set<string>();
  for (const topic of [...topics, ...implied]) {
    const plan = planOf(topic, files, report);
    const other = known.get(topic.name);
    if (other && topic.isEnforced) {
      const isAlike = ([name, value]: [string, unknown]): boolean =>
        (other.settings[name as keyof Plan['settings']] ?? value) === value;
      const hasCopies = !topic.factor || other.partitions.every(({ replicas }) => replicas.length === plan.factor);
      if (!hasCopies || !Object.entries(plan.settings).every(isAlike)) {
        report.refuse({ code: 'declared-twice', topic: plan.name, ...topic.place });
      }
      Object.assign(other.settings, plan.settings);
    }
    const key = JSON.stringify([plan.name, plan.factor, plan.settings]);
    if (other || seen.has(key) || (enforced.has(topic.name) && !topic.isEnforced)) continue;
    seen.add(key);
    // Whichever of two requests comes first makes the topic, so both are searched.
    let { name } = plan;
    for (let copy = 2; plans.has(name) || known.has(name); copy++) name = `${plan.name}-${copy}`;
    plans.set(name, { ...plan, name });
  }
  return [...plans.values()];
}

function brokersOf(
  listed: readonly ListedTopic[],
  nodes: readonly Node[],
  plans: readonly Plan[],
  { listing, report }: Evidence,
): BrokerSpec[] {
  const held = listed.flatMap(({ partitions }) => partitions.flatMap(({ replicas }) => replicas));
  const racks = new Map<number, string | null>([...new Set([...held, ...listing.brokers])].map((id) => [id, null]));
  const own = nodes.filter(({ isBroker, origin }) => isBroker && origin !== 'cluster');
  const listedIds = new Set(racks.keys());
  for (const { id, rack, place } of own) {
    if (id === undefined) continue;
    if (listed.length > 0 && !listedIds.has(id)) report.note({ code: 'broker-not-listed', broker: id, ...place });
    const earlier = racks.get(id) ?? null;
    if (rack && earlier && earlier !== rack.value) report.refuse({ code: 'two-racks', broker: id, ...placeOf(rack) });
    racks.set(id, rack?.value ?? earlier);
  }
  let free = racks.keys().next().value ?? 1;
  const voters = namingVoters(nodes)?.voters ?? [];
  const ofControllers = nodes.flatMap(({ id, isBroker }) => (isBroker ? [] : (id ?? [])));
  const isFree = (id: number): boolean => !racks.has(id) && !ofControllers.includes(id);
  // A broker that needs an id gets a voter's only if it votes.
  const add = (rack: string | null, isVoter: boolean): void => {
    while (!isFree(free) || voters.includes(free)) free++;
    racks.set((isVoter ? voters.find(isFree) : undefined) ?? free, rack);
  };
  const isPlaced = racks.size > 0 && ![...racks.values()].includes(null);
  for (const { id, rack, unknownRack, count, isController } of own) {
    // Another input may have said where this broker is.
    if (unknownRack && !(id === undefined ? isPlaced : racks.get(id))) {
      report.refuse({ code: 'placeholder', name: unknownRack.written, ...placeOf(unknownRack) });
    }
    if (listed.length > 0) {
      if (rack && id === undefined && !isPlaced) report.refuse({ code: 'rack-without-id', ...placeOf(rack) });
    } else if (id !== undefined || !isPlaced || rack) {
      for (let more = (count ?? (rack ? 1 : 0)) - (id === undefined ? 0 : 1); more > 0; more--)
        add(rack?.value ?? null, isController);
    }
  }
  const files = own.filter(({ origin }) => origin === 'file');
  const isCounted =
    listed.length === 0 && files.length > 0 && files.every(({ count, hasOthers }) => count !== undefined && !hasOthers);
  for (const { factor, place } of plans) {
    if (factor > DRAWN.brokers) report.refuse({ code: 'too-many-copies', factor, ...place });
    else if (isCounted && factor > racks.size)
      report.refuse({ code: 'too-few-brokers', factor, brokers: racks.size, ...place });
    while (racks.size < Math.min(factor, DRAWN.brokers))
      add(
        null,
        own.some(({ id, isController }) => isController || voters.includes(id ?? -1)),
      );
  }
  const brokers = [...racks].sort(([a], [b]) => a - b).map(([id, rack]) => ({ id, rack }));
  const unknown = brokers.filter(({ rack }) => rack === null).map(({ id }) => id);
  if (unknown.length > 0 && brokers.length > 1) report.note({ code: 'racks-unknown', brokers: unknown });
  return brokers;
}

export function placedTopics(brokers: readonly BrokerSpec[], plans: readonly Plan[]): ImportedTopic[] {
  const placed = new Map<string, number[]>();
  return plans.map(({ name, count, factor, settings }) => {
    const partitions = Array.from({ length: count }, (_, index) => {
      const key = `${index % brokers.length} ${factor}`;
      if (!placed.has(key)) placed.set(key, placeReplicas(brokers, index % brokers.length, factor));
      return { index, replicas: [...(placed.get(key) ?? [])] };
    });
    return { name, partitions, settings };
  });
}

export function presentFindings(listed: readonly ListedTopic[], { config }: Layout): PresentFinding[] {
  const broker = resolveBrokerSettings(config);
  return listed.flatMap(({ name: topic, partitions, states, settings }) => {
    const minimum = resolveTopicSettings(settings, broker)['min.insync.replicas'];
    const findings = new Map<PresentFinding['state'], PresentFinding>();
    for (const { index, replicas } of partitions) {
      const now = states.get(index);
      // Kafka asks for no more copies than a partition has.
      if (!now || (now.hasLeader && now.inSync >= Math.min(minimum, replicas.length))) continue;
      const state = now.hasLeader ? 'under-minimum' : 'offline';
      if (!findings.has(state)) findings.set(state, { state, topic, partitions: [], ...placeOf(now) });
      findings.get(state)?.partitions.push(index);
    }
    return [...findings.values()];
  });
}
