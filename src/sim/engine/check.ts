import { LIMITS, ROWS_PER_REPLICA } from './experiment/limits.ts';
import { ACTIVE_CONTROLLER, nodeIdsOf } from './experiment/nodes.ts';
import {
  type Cause,
  type Conflict,
  type NameKind,
  type Path,
  type Problem,
  unknownName,
} from './experiment/problem.ts';
import { resolveBrokerSettings, resolveConsumerSettings, resolveProducerSettings } from './experiment/settings.ts';
import { isInternalTopic } from './experiment/transactions.ts';
import type { Experiment, ProducerSpec, Step } from './experiment/types.ts';
import { fieldsOf } from './steps/kinds.ts';

type Refuse = (path: Path, cause: Cause) => void;

/** What is wrong between the parts of a well-formed experiment: names, limits, and settings that Kafka would refuse. */
export function findProblems(experiment: Experiment): Problem[] {
  const problems: Problem[] = [];
  const refuse: Refuse = (path, cause) => problems.push({ ...cause, path });
  checkSize(experiment, refuse);
  if (problems.length > 0) return problems;
  checkCluster(experiment, refuse);
  checkControllers(experiment, refuse);
  for (const producer of experiment.producers) checkProducer(producer, refuse);
  checkConsumers(experiment, refuse);
  checkSteps(experiment, refuse);
  return problems;
}

function placedSteps({ steps, actions }: Experiment): { step: Step; path: Path }[] {
  return [
    ...steps.map((step, index) => ({ step, path: ['steps', index, step.type] })),
    ...actions.map(({ step }, index) => ({ step, path: ['actions', index, step.type] })),
  ];
}

function checkSize(experiment: Experiment, refuse: Refuse): void {
  const passed = new Set<string>();
  const limit = (path: Path, name: keyof typeof LIMITS, amount: number): void => {
    if (amount <= LIMITS[name] || passed.has(name)) return;
    passed.add(name);
    refuse(path, { code: 'over-limit', limit: name });
  };
  const counts = new Map(experiment.topics.map((topic) => [topic.name, topic.replicas.length]));
  let partitions = [...counts.values()].reduce((sum, count) => sum + count, 0);
  limit(['topics'], 'partitions', partitions);
  limit(['controllers'], 'controllers', experiment.controllers?.length ?? 0);
  limit(['producers'], 'clients', experiment.producers.length);
  limit(['consumers'], 'clients', experiment.consumers.length);
  limit(['steps'], 'steps', experiment.steps.length + experiment.actions.length);
  limit(['settle'], 'durationMs', experiment.settleMs);
  for (const [index, { atMs }] of experiment.actions.entries()) limit(['actions', index, 'at'], 'durationMs', atMs);
  const replicas = experiment.topics.flatMap((topic) => topic.replicas.flat()).length;
  let marks = 0;
  let records = 0;
  let waitedMs = 0;
  for (const { step, path } of placedSteps(experiment)) {
    if (step.type === 'send') {
      records += step.count ?? 1;
      limit(path, 'records', records);
      limit([...path, 'size'], 'recordBytes', step.size ?? 0);
      limit([...path, 'age'], 'durationMs', step.ageMs ?? 0);
      limit([...path, 'ahead'], 'durationMs', step.aheadMs ?? 0);
    }
    if (step.type === 'mark') limit(path, 'outcomeRows', ++marks * replicas * ROWS_PER_REPLICA);
    if (step.type === 'wait') waitedMs += step.ms;
    limit(path, 'durationMs', waitedMs);
    if (step.type === 'stall') limit([...path, 'for'], 'durationMs', step.forMs);
    if (step.type === 'slow') limit([...path, 'delay'], 'linkDelayMs', step.delayMs);
    if (step.type !== 'add-partitions') continue;
    partitions += step.total - (counts.get(step.topic) ?? 0);
    counts.set(step.topic, step.total);
    limit([...path, 'total'], 'partitions', partitions);
  }
}

function checkCluster(experiment: Experiment, refuse: Refuse): void {
  const { brokers, topics, config } = experiment;
  const ids = brokers.map((broker) => broker.id);
  const checkIds = (path: Path, list: number[]): void => {
    for (const [index, id] of list.entries()) {
      if (!ids.includes(id)) refuse([...path, index], unknownName('broker', id, ids));
      else if (list.indexOf(id) < index) refuse([...path, index], { code: 'repeated', name: String(id) });
    }
  };
  checkIds(['brokers'], ids);
  for (const topic of topics) {
    for (const [partition, list] of topic.replicas.entries())
      checkIds(['topics', topic.name, 'replicas', partition], list);
  }
  for (const { step, path } of placedSteps(experiment)) {
    if (step.type === 'reassign') checkIds([...path, 'replicas'], step.replicas ?? []);
  }
  const settings = resolveBrokerSettings(config);
  if (settings['replica.fetch.wait.max.ms'] > settings['replica.lag.time.max.ms']) {
    refuse(['config', 'replica.fetch.wait.max.ms'], { code: 'conflict', conflict: 'fetch-wait-above-lag-time' });
  }
  if (settings['broker.heartbeat.interval.ms'] >= settings['broker.session.timeout.ms']) {
    refuse(['config', 'broker.session.timeout.ms'], { code: 'conflict', conflict: 'heartbeat-too-slow' });
  }
}

function checkControllers({ brokers, controllers = [] }: Experiment, refuse: Refuse): void {
  for (const [index, { id, rack }] of controllers.entries()) {
    const path = ['controllers', index];
    const brokersRack = brokers.find((broker) => broker.id === id)?.rack ?? rack;
    if (controllers.findIndex((other) => other.id === id) < index) refuse(path, { code: 'repeated', name: String(id) });
    else if (rack !== null && rack !== brokersRack) refuse(path, { code: 'conflict', conflict: 'one-node-one-rack' });
  }
}

/** The combinations for which the Java producer throws a ConfigException. */
function checkProducer({ name, settings: given }: ProducerSpec, refuse: Refuse): void {
  const settings = resolveProducerSettings(given);
  const conflict = (setting: string, found: Conflict): void =>
    refuse(['producers', name, setting], { code: 'conflict', conflict: found });
  if (given['enable.idempotence'] && settings.acks !== 'all') conflict('acks', 'idempotence-needs-acks-all');
  if (given['enable.idempotence'] && settings.retries === 0) conflict('retries', 'idempotence-needs-retries');
  if (settings['enable.idempotence'] && settings['max.in.flight.requests.per.connection'] > 5) {
    conflict('max.in.flight.requests.per.connection', 'idempotence-needs-five-in-flight');
  }
  if (given['transactional.id'] && !settings['enable.idempotence'])
    conflict('transactional.id', 'transactions-need-idempotence');
  if ((given['delivery.timeout.ms'] ?? Number.POSITIVE_INFINITY) < settings['delivery.timeout.ms']) {
    conflict('delivery.timeout.ms', 'delivery-timeout-too-short');
  }
}

const CLASSIC_ONLY = ['partition.assignment.strategy', 'heartbeat.interval.ms', 'session.timeout.ms'];

function checkConsumers(experiment: Experiment, refuse: Refuse): void {
  const { consumers, topics } = experiment;
  const topicNames = topics.map((topic) => topic.name);
  const termsOfGroup = new Map<string, string>();
  for (const { name, topic, group, settings: given } of consumers) {
    const path = ['consumers', name];
    const settings = resolveConsumerSettings(given);
    if (!topicNames.includes(topic)) refuse([...path, 'topic'], unknownName('topic', topic, topicNames));
    if (isInternalTopic(experiment, topic))
      refuse([...path, 'topic'], { code: 'conflict', conflict: 'offsets-topic-is-internal' });
    if (settings['heartbeat.interval.ms'] >= settings['session.timeout.ms']) {
      refuse([...path, 'heartbeat.interval.ms'], { code: 'conflict', conflict: 'heartbeat-too-slow' });
    }
    const { 'group.protocol': protocol, 'partition.assignment.strategy': strategy } = settings;
    for (const setting of protocol === 'consumer' ? CLASSIC_ONLY : []) {
      if (setting in given) refuse([...path, setting], { code: 'conflict', conflict: 'classic-protocol-only' });
    }
    // The sticky assignors have another algorithm for members that read different topics.
    const terms = `${protocol} ${strategy} ${protocol === 'consumer' || strategy === 'cooperative-sticky' ? topic : ''}`;
    if ((termsOfGroup.get(group) ?? terms) === terms) termsOfGroup.set(group, terms);
    else refuse([...path, 'group.id'], { code: 'conflict', conflict: 'group-needs-one-topic-and-assignor' });
  }
}

function checkSteps(experiment: Experiment, refuse: Refuse): void {
  const names: Partial<Record<NameKind, (string | number)[]>> = {
    broker: nodeIdsOf(experiment),
    topic: experiment.topics.map((topic) => topic.name),
    producer: experiment.producers.map((producer) => producer.name),
    consumer: experiment.consumers.map((consumer) => consumer.name),
  };
  const partitionCounts = new Map(experiment.topics.map((topic) => [topic.name, topic.replicas.length]));
  const marks = new Set<string>();
  for (const { step, path } of placedSteps(experiment)) {
    for (const [kind, name, field] of namesIn(step)) {
      const valid = names[kind] ?? [];
      const place = field ? [...path, field] : path;
      if (name !== ACTIVE_CONTROLLER) {
        if (!valid.includes(name)) refuse(place, unknownName(kind, name, valid));
      } else if (!experiment.controllers) refuse(place, { code: 'conflict', conflict: 'needs-controllers' });
      else if (step.type === 'start') refuse(place, { code: 'conflict', conflict: 'active-controller-runs' });
    }
    if (step.type === 'mark' && marks.has(step.name)) refuse(path, { code: 'repeated', name: step.name });
    if (step.type === 'mark') marks.add(step.name);
    const topic = topicOf(step, experiment);
    const count = partitionCounts.get(topic ?? '');
    if (topic === undefined || count === undefined) continue;
    if ('partition' in step && step.partition !== undefined && step.partition >= count) {
      refuse([...path, 'partition'], { code: 'no-such-partition', topic, partition: step.partition, count });
    }
    if (step.type !== 'add-partitions') continue;
    if (isInternalTopic(experiment, topic))
      refuse([...path, 'topic'], { code: 'conflict', conflict: 'offsets-topic-is-internal' });
    else if (step.total > count) partitionCounts.set(topic, step.total);
    else refuse([...path, 'total'], { code: 'partitions-only-grow', topic, count });
  }
}

function topicOf(step: Step, { consumers }: Experiment): string | undefined {
  if (step.type === 'send') return step.to;
  if (step.type === 'seek' || step.type === 'commit')
    return consumers.find((consumer) => consumer.name === step.by)?.topic;
  return 'topic' in step ? step.topic : undefined;
}

type Mention = [kind: NameKind, name: string | number, field?: string];

function namesIn(step: Step): Mention[] {
  return fieldsOf(step.type).flatMap(([key, { is }]): Mention[] => {
    const value = step[key as keyof Step] as string | number | number[];
    if (is === 'producer' || is === 'consumer' || is === 'topic') return [[is, value as string, key]];
    const namesBrokers = is === 'brokers' || is === 'link' || (is === 'heal-target' && value !== 'all');
    return namesBrokers ? [value].flat().map((id) => ['broker', id]) : [];
  });
}
