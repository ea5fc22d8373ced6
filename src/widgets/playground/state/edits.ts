import type {
  BrokerSpec,
  ConsumerSpec,
  Experiment,
  SettingLevel,
  SettingValue,
  Step,
  TopicSpec,
} from '@offset-zero/sim';
import { ACTIVE_CONTROLLER, consumerOf, OFFSETS_TOPIC, producerOf, TRANSACTIONS_TOPIC } from '@offset-zero/sim';
import { isBroker, nodesIn } from '../../../i18n/quiz/step-parts.ts';
import { PLAYGROUND_LIMITS } from '../../share/playground-limits.ts';
import { placed } from './placement.ts';

/** What the forms do to an experiment. Each edit touches only what it names, and what refers to that. */

export type NamedKind = 'topic' | 'producer' | 'consumer';

/** The members of a group must agree on these. */
const GROUP_WIDE = ['partition.assignment.strategy', 'group.protocol'] as const;
const USUAL_FACTOR = 3;
/** transaction.state.log.min.isr */
const TRANSACTION_LOG_MIN_ISR = 2;

/** A step that is mapped to null is dropped. */
export function mapSteps(experiment: Experiment, map: (step: Step) => Step | null): Experiment {
  return {
    ...experiment,
    steps: experiment.steps.flatMap((step) => map(step) ?? []),
    actions: experiment.actions.flatMap(({ atMs, step }) => {
      const mapped = map(step);
      return mapped ? { atMs, step: mapped } : [];
    }),
  };
}

/** The field in which a step names a thing of this kind. */
function fieldFor(step: Step, kind: NamedKind): string | undefined {
  if (kind === 'topic') return step.type === 'send' ? 'to' : 'topic';
  if (kind === 'consumer') return consumerOf(step) && (step.type === 'send-offsets' ? 'of' : 'by');
  return producerOf(step) && (step.type === 'drop-response' ? 'to' : 'by');
}

function names(step: Step, kind: NamedKind, name: string): boolean {
  return (step as Record<string, unknown>)[fieldFor(step, kind) ?? ''] === name;
}

function freeName(stem: string, taken: readonly { name: string }[]): string {
  let number = taken.length + 1;
  while (taken.some(({ name }) => name === `${stem}-${number}`)) number++;
  return `${stem}-${number}`;
}

function changed<Spec extends { name: string }>(specs: readonly Spec[], name: string, change: Partial<Spec>): Spec[] {
  return specs.map((spec) => (spec.name === name ? { ...spec, ...change } : spec));
}

export function renamed(experiment: Experiment, kind: NamedKind, from: string, name: string): Experiment {
  const next = mapSteps(experiment, (step) =>
    names(step, kind, from) ? { ...step, [fieldFor(step, kind) ?? '']: name } : step,
  );
  if (kind === 'producer') return { ...next, producers: changed(next.producers, from, { name }) };
  if (kind === 'consumer') return { ...next, consumers: changed(next.consumers, from, { name }) };
  const consumers = next.consumers.map((consumer) =>
    consumer.topic === from ? { ...consumer, topic: name } : consumer,
  );
  return { ...next, consumers, topics: changed(next.topics, from, { name }) };
}

/** A topic takes its consumers with it. */
export function removed(experiment: Experiment, kind: NamedKind, name: string): Experiment {
  const readers = kind === 'topic' ? experiment.consumers.filter(({ topic }) => topic === name) : [];
  const unread = readers.reduce((rest, reader) => removed(rest, 'consumer', reader.name), experiment);
  const next = mapSteps(unread, (step) => (names(step, kind, name) ? null : step));
  return { ...next, [`${kind}s`]: next[`${kind}s`].filter((spec) => spec.name !== name) };
}

export const factorOf = ({ replicas }: TopicSpec): number => Math.max(...replicas.map((brokers) => brokers.length));

/** Those that clients write and read, which Kafka's own are not. */
export function clientTopics({ topics }: Experiment): string[] {
  return topics.map(({ name }) => name).filter((name) => name !== OFFSETS_TOPIC && name !== TRANSACTIONS_TOPIC);
}

/** One partition stands for Kafka's fifty, so that the map stays small. */
export function withOwnTopic(experiment: Experiment, name: string): Experiment {
  const factor = Math.min(USUAL_FACTOR, experiment.brokers.length);
  const settings =
    name === TRANSACTIONS_TOPIC ? { 'min.insync.replicas': Math.min(TRANSACTION_LOG_MIN_ISR, factor) } : {};
  const topic = { name, replicas: [], settings };
  return resized({ ...experiment, topics: [...experiment.topics, topic] }, topic, 1, factor);
}

export function added(experiment: Experiment, kind: NamedKind): Experiment {
  const { config, topics, producers, consumers, steps } = experiment;
  const name = freeName(kind, experiment[`${kind}s`]);
  if (kind === 'producer') return { ...experiment, producers: [...producers, { name, settings: {} }] };
  if (kind === 'topic') {
    const factor = config['default.replication.factor'] ?? USUAL_FACTOR;
    const topic = { name, replicas: [], settings: {} };
    // One past the limit is enough to be refused, and the setting may ask for millions.
    const partitions = Math.min(config['num.partitions'] ?? 1, PLAYGROUND_LIMITS.partitions + 1);
    return resized({ ...experiment, topics: [...topics, topic] }, topic, partitions, factor);
  }
  const topic = clientTopics(experiment).at(-1) ?? '';
  return {
    ...experiment,
    consumers: [...consumers, { name, topic, group: name, settings: { 'auto.offset.reset': 'earliest' } }],
    steps: [{ type: 'consume', by: name, everyMs: 0 }, ...steps],
  };
}

export function withReplicas(experiment: Experiment, topic: string, replicas: number[][]): Experiment {
  return { ...experiment, topics: changed(experiment.topics, topic, { replicas }) };
}

/** With no factor, each partition keeps its own. */
export function resized(experiment: Experiment, topic: TopicSpec, partitions: number, factor?: number): Experiment {
  const elsewhere = experiment.topics.flatMap(({ name, replicas }) => (name === topic.name ? [] : replicas));
  const sizes = Array.from({ length: partitions }, (_, index) => {
    const held = topic.replicas[index];
    return { held: held ?? [], factor: factor ?? held?.length ?? factorOf(topic) };
  });
  return withReplicas(experiment, topic.name, placed(experiment.brokers, elsewhere, sizes));
}

/** Places the topic afresh, over every broker and rack that there is now. */
export function withSpread(experiment: Experiment, topic: TopicSpec): Experiment {
  return resized(experiment, { ...topic, replicas: [] }, topic.replicas.length, factorOf(topic));
}

export function withAllSpread(experiment: Experiment): Experiment {
  const emptied = { ...experiment, topics: experiment.topics.map((topic): TopicSpec => ({ ...topic, replicas: [] })) };
  return experiment.topics.reduce(withSpread, emptied);
}

/** Of the racks that the candidates are in, the first that has the fewest of these nodes. */
export function emptiestRack(candidates: readonly BrokerSpec[], nodes: readonly BrokerSpec[]): string | null {
  const sizeOf = (rack: string | null): number => nodes.filter((node) => node.rack === rack).length;
  return candidates.map(({ rack }) => rack).sort((a, b) => sizeOf(a) - sizeOf(b))[0] ?? null;
}

/** It joins the emptiest rack, and holds nothing: Kafka moves no replicas to a new broker either. */
export function withNewBroker(experiment: Experiment): Experiment {
  const { brokers } = experiment;
  const rack = emptiestRack(brokers, brokers);
  let id = Math.max(...brokers.map((broker) => broker.id)) + 1;
  while (experiment.controllers?.some((voter) => voter.id === id)) id++;
  return { ...experiment, brokers: [...brokers, { id, rack }] };
}

export function withRack(experiment: Experiment, id: number, rack: string | null): Experiment {
  const { brokers, controllers } = experiment;
  // A combined voter has its broker's rack.
  const voter = { id, rack: isBroker(experiment, id) ? null : rack };
  return {
    ...experiment,
    brokers: brokers.map((broker) => (broker.id === id ? { id, rack } : broker)),
    ...(controllers && { controllers: controllers.map((other) => (other.id === id ? voter : other)) }),
  };
}

export function renumbered(experiment: Experiment, from: number, to: number): Experiment {
  const swap = (id: number): number => (id === from ? to : id);
  const next = mapSteps(experiment, (step) => {
    if ('brokers' in step) return { ...step, brokers: step.brokers.map(swap) };
    if (step.type === 'reassign') return { ...step, replicas: step.replicas?.map(swap) ?? null };
    if ('link' in step) return { ...step, link: [swap(step.link[0]), swap(step.link[1])] };
    if (step.type !== 'heal' || step.target === 'all') return step;
    const { target } = step;
    return { ...step, target: typeof target === 'number' ? swap(target) : [swap(target[0]), swap(target[1])] };
  });
  return {
    ...next,
    brokers: next.brokers.map((broker) => ({ ...broker, id: swap(broker.id) })),
    ...(next.controllers && { controllers: next.controllers.map((voter) => ({ ...voter, id: swap(voter.id) })) }),
    topics: next.topics.map((topic) => ({ ...topic, replicas: topic.replicas.map((ids) => ids.map(swap)) })),
  };
}

function withoutFaultsOf(experiment: Experiment, id: number): Experiment {
  return mapSteps(experiment, (step) => {
    if (!('brokers' in step)) return nodesIn(step).includes(id) ? null : step;
    const others = step.brokers.filter((other) => other !== id);
    return others.length > 0 ? { ...step, brokers: others } : null;
  });
}

/** A combined node stays as a broker. The last voter takes the quorum with it. */
export function withoutVoter(experiment: Experiment, id: number): Experiment {
  const { controllers = [], ...rest } = isBroker(experiment, id) ? experiment : withoutFaultsOf(experiment, id);
  const others = controllers.filter((voter) => voter.id !== id);
  return others.length > 0 ? { ...rest, controllers: others } : withoutFaultsOf(rest, ACTIVE_CONTROLLER);
}

/** Each of its replicas moves to another broker, of the same rack if one is free, or goes if none is. Its vote goes too. */
export function withoutBroker(experiment: Experiment, id: number): Experiment {
  const rack = experiment.brokers.find((broker) => broker.id === id)?.rack;
  const brokers = experiment.brokers.filter((broker) => broker.id !== id);
  const heirs = [...brokers.filter((broker) => broker.rack === rack), ...brokers].map((broker) => broker.id);
  const move = (ids: number[]): number[] =>
    ids.flatMap((holder) => (holder === id ? (heirs.find((heir) => !ids.includes(heir)) ?? []) : holder));
  const next = mapSteps(withoutFaultsOf(withoutVoter(experiment, id), id), (step) =>
    step.type === 'reassign' && step.replicas ? { ...step, replicas: move(step.replicas) } : step,
  );
  return { ...next, brokers, topics: next.topics.map((topic) => ({ ...topic, replicas: topic.replicas.map(move) })) };
}

function withValue<Settings extends object>(settings: Settings, name: string, value?: SettingValue): Settings {
  const entries = Object.entries({ ...settings, [name]: value });
  return Object.fromEntries(entries.filter(([, given]) => given !== undefined)) as Settings;
}

/** A consumer that joins a group takes the group's topic, protocol and assignor. */
export function inGroup(experiment: Experiment, consumer: ConsumerSpec, group: string): Experiment {
  const { topic, settings } = experiment.consumers.find((other) => other.group === group) ?? consumer;
  const agreed = GROUP_WIDE.reduce((own, name) => withValue(own, name, settings[name]), consumer.settings);
  const change = { group, topic, settings: agreed };
  return { ...experiment, consumers: changed(experiment.consumers, consumer.name, change) };
}

export function groupReading(experiment: Experiment, group: string, topic: string): Experiment {
  const consumers = experiment.consumers.map((member) => (member.group === group ? { ...member, topic } : member));
  return { ...experiment, consumers };
}

/** With no value, the setting returns to its default. */
export function withSetting(
  experiment: Experiment,
  level: SettingLevel,
  owner: string,
  setting: string,
  value?: SettingValue,
): Experiment {
  if (level === 'broker') return { ...experiment, config: withValue(experiment.config, setting, value) };
  const group = GROUP_WIDE.some((name) => name === setting)
    ? experiment.consumers.find(({ name }) => name === owner)?.group
    : undefined;
  const specs = experiment[`${level}s`].map((spec) =>
    spec.name === owner || ('group' in spec && spec.group === group)
      ? { ...spec, settings: withValue(spec.settings, setting, value) }
      : spec,
  );
  return { ...experiment, [`${level}s`]: specs };
}
