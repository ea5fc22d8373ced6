import { stepsAndActions } from '../../engine/experiment/all-steps.ts';
import { nodeIdsOf } from '../../engine/experiment/nodes.ts';
import { ExperimentError, quoted, unknownName } from '../../engine/experiment/problem.ts';
import {
  readSettingValue,
  resolveBrokerSettings,
  resolveConsumerSettings,
  resolveProducerSettings,
  resolveTopicSettings,
  SETTINGS,
  type SettingLevel,
  type SettingRule,
  type SettingValue,
} from '../../engine/experiment/settings.ts';
import type { Experiment, TopicSpec } from '../../engine/experiment/types.ts';
import { checked } from '../../engine/parts/parts.ts';
import { sorted } from '../../engine/protocol/metadata.ts';

/**
 * Values by address. An address is `owner/setting` (`app/acks`, `orders/retention.ms`, `config/num.partitions`), or a
 * bare setting, which means every topic, else producer, else consumer, else the brokers: the first level that has it.
 * `topic/replicas` is the topic's placement, spelled as for `kafka-topics.sh --replica-assignment`: `1:2:3,2:3:1`.
 * `controllers/racks` is the rack of each voter, `a,a,b`, where all have racks and none is a broker. It may add or drop voters.
 */
export type SettingChanges = Record<string, SettingValue>;

interface Owner {
  level: SettingLevel;
  name: string;
  given: Record<string, SettingValue>;
}

function ownersOf({ config, topics, producers, consumers }: Experiment): Owner[] {
  const at = (level: SettingLevel, specs: readonly { name: string; settings: Owner['given'] }[]): Owner[] =>
    specs.map(({ name, settings }) => ({ level, name, given: settings }));
  return [
    ...at('topic', topics),
    ...at('producer', producers),
    ...at('consumer', consumers),
    { level: 'broker', name: 'config', given: config },
  ];
}

/** The values in force for an owner that is given these. A topic inherits from the brokers. */
export function resolveSettings(
  { config }: Experiment,
  level: SettingLevel,
  given: object,
): Record<string, SettingValue> {
  if (level === 'topic') return resolveTopicSettings(given, resolveBrokerSettings(config));
  return { broker: resolveBrokerSettings, producer: resolveProducerSettings, consumer: resolveConsumerSettings }[level](
    given,
  );
}

function locate(experiment: Experiment, address: string): { owners: Owner[]; setting: string; rule: SettingRule } {
  const slash = address.indexOf('/');
  const setting = address.slice(slash + 1);
  const rulesOf = (owner: Owner): Record<string, SettingRule> => SETTINGS[owner.level];
  const all = ownersOf(experiment);
  const owners = all.filter(
    (owner) => Object.hasOwn(rulesOf(owner), setting) && (slash < 0 || owner.name === address.slice(0, slash)),
  );
  const rule = owners[0] && rulesOf(owners[0])[setting];
  if (rule) return { owners: owners.filter((owner) => owner.level === owners[0]?.level), setting, rule };
  const valid = all.flatMap((owner) => Object.keys(rulesOf(owner)).flatMap((name) => [name, `${owner.name}/${name}`]));
  throw new ExperimentError([{ ...unknownName('field', address, valid), path: [] }]);
}

function placedTopic({ topics }: Experiment, address: string): TopicSpec | undefined {
  return topics.find(({ name }) => address === `${name}/replicas`);
}

function readAssignment(address: string, raw: SettingValue): number[][] {
  const text = String(raw).replaceAll(' ', '');
  if (!/^\d+([:,]\d+)*$/.test(text)) {
    throw new ExperimentError([{ code: 'wrong-value', expected: 'brokers', found: quoted(raw), path: [address] }]);
  }
  return text.split(',').map((partition) => partition.split(':').map(Number));
}

function placesVoters({ controllers, brokers }: Experiment, address: string): boolean {
  const isPlaceable = controllers?.every(({ id, rack }) => rack && !brokers.some((broker) => broker.id === id));
  return address === 'controllers/racks' && isPlaceable === true;
}

function nodesIn({ brokers, controllers = [] }: Experiment, name: string | null): number[] {
  return sorted([...brokers, ...controllers].filter(({ rack }) => rack === name).map(({ id }) => id));
}

/** The voters keep their ids, and added ones take the next free. A step that names all of a rack goes on doing so. */
function placeVoters(experiment: Experiment, address: string, raw: SettingValue): void {
  const racks = String(raw).replaceAll(' ', '').split(',');
  if (racks.includes('')) {
    throw new ExperimentError([{ code: 'wrong-value', expected: 'name', found: quoted(raw), path: [address] }]);
  }
  const before = { ...experiment };
  let lastId = Math.max(...nodeIdsOf(before));
  experiment.controllers = racks.map((rack, index) => ({ id: before.controllers?.[index]?.id ?? ++lastId, rack }));
  for (const step of stepsAndActions(experiment)) {
    if (!('brokers' in step)) continue;
    const named = sorted(step.brokers).join();
    const inRack = before.brokers.find(({ rack }) => rack && nodesIn(before, rack).join() === named);
    if (inRack) step.brokers = nodesIn(experiment, inRack.rack);
  }
}

/** The value in force at an address, defaults included. */
export function settingAt(experiment: Experiment, address: string): SettingValue | undefined {
  const topic = placedTopic(experiment, address);
  if (topic) return topic.replicas.map((brokers) => brokers.join(':')).join(',');
  if (placesVoters(experiment, address)) return experiment.controllers?.map(({ rack }) => rack).join(',');
  const { owners, setting } = locate(experiment, address);
  return owners[0] && resolveSettings(experiment, owners[0].level, owners[0].given)[setting];
}

/** A copy with these settings. Throws an `ExperimentError` for values or combinations that Kafka would refuse. */
export function withSettings(experiment: Experiment, changes: SettingChanges): Experiment {
  const changed = structuredClone(experiment);
  for (const [address, raw] of Object.entries(changes)) {
    const topic = placedTopic(changed, address);
    if (topic) {
      topic.replicas = readAssignment(address, raw);
      continue;
    }
    if (placesVoters(changed, address)) {
      placeVoters(changed, address, raw);
      continue;
    }
    const { owners, setting, rule } = locate(changed, address);
    const value = readSettingValue(rule, raw);
    if (value === undefined) {
      throw new ExperimentError([{ code: 'wrong-setting-value', name: setting, rule, found: quoted(raw), path: [] }]);
    }
    for (const owner of owners) owner.given[setting] = value;
  }
  return checked(changed);
}
