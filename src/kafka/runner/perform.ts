import {
  ACTIVE_CONTROLLER,
  type BrokerFault,
  consumerOf,
  type Experiment,
  type Link,
  placeReplicas,
  type Step,
  stepsAndActions,
} from '@offset-zero/sim';
import type { Moment, Observation } from '../observation.ts';
import { observe } from './observe.ts';
import { producerClientId } from './producers.ts';
import { named, type Rig } from './rig.ts';

/** An admin step lasts until every broker has heard of it. */
const ADMIN_MS = 100;

export interface ScriptHooks {
  onStep(step: Step, atMs: number): void;
  /** For what fails in the background. */
  onFailure(error: Error): void;
}

/** Performs the steps in their order and the actions at their times. */
export async function performScript(rig: Rig, { onStep, onFailure }: ScriptHooks): Promise<Observation> {
  const { steps, actions, settleMs } = rig.experiment;
  const startMs = performance.now();
  const marks: Record<string, Moment> = {};
  const begin = async (step: Step, index: number): Promise<void> => {
    onStep(step, performance.now() - startMs);
    const consumer = consumerOf(step);
    if (consumer) await rig.consumers.get(consumer)?.outwaitStall();
    if (step.type === 'mark') marks[step.name] = await observe(rig);
    else if (step.type !== 'send') await (DRIVERS[step.type] as Driver<Driven['type']>)(rig, step);
    else if (step.everyMs) rig.producers.send(step, index).catch(onFailure);
    else await rig.producers.send(step, index);
  };
  const settled = actions.map(async ({ atMs, step }, index) => {
    await rig.clock.sleep(atMs);
    begin(step, steps.length + index).catch(onFailure);
    await rig.clock.sleep(settleMs);
  });
  for (const [index, step] of steps.entries()) await begin(step, index);
  await Promise.all(settled);
  return { marks, end: await observe(rig) };
}

type Driven = Exclude<Step, { type: 'send' | 'mark' }>;
type Driver<Type> = (rig: Rig, step: Driven & { type: Type }) => unknown;

const onBrokers: Driver<BrokerFault> = async (rig, { type, brokers }) =>
  Promise.all((await nodesNamed(rig, brokers)).map((id) => performOnNode(rig, type, id)));
const onConsumer: Driver<'process' | 'pause' | 'close'> = ({ consumers }, { type, by }) => named(consumers, by)[type]();
const onProducer: Driver<`${'begin' | 'commit' | 'abort'}-transaction`> = ({ producers }, { type, by }) =>
  producers.call(type, by);
const untilHeard = ({ clock }: Rig, request: Promise<void>): Promise<void> => request.then(() => clock.sleep(ADMIN_MS));

const DRIVERS: { [Type in Driven['type']]: Driver<Type> } = {
  wait: ({ clock }, { ms }) => clock.sleep(ms),
  poll: ({ consumers }, { by, max, process }) => named(consumers, by).poll(max, process),
  consume: ({ consumers }, { by, everyMs }) => named(consumers, by).consume(everyMs),
  seek: ({ consumers }, { by, partition, to }) => named(consumers, by).seek(partition, to),
  process: onConsumer,
  commit: ({ consumers }, { by, partition, offset }) => named(consumers, by).commit(partition, offset),
  stall: ({ consumers }, { by, forMs }) => named(consumers, by).stall(forMs),
  pause: onConsumer,
  close: onConsumer,
  crash: ({ network, consumers }, { by }) => network.silence(by, () => named(consumers, by).close(0)),
  'begin-transaction': onProducer,
  'commit-transaction': onProducer,
  'abort-transaction': onProducer,
  'send-offsets': async ({ consumers, producers }, { type, by, of }) =>
    (await named(consumers, of).noteProgress()) && producers.call(type, by, of),
  'crash-producer': ({ producers }, { by }) => producers.crash(by),
  stop: onBrokers,
  kill: onBrokers,
  'power-off': onBrokers,
  wipe: onBrokers,
  start: onBrokers,
  isolate: onBrokers,
  cut: (rig, { link }) => onLink(rig, link, (ends) => rig.network.cut(ends)),
  slow: (rig, { link, delayMs }) => onLink(rig, link, (ends) => rig.network.slow(ends, delayMs)),
  heal: async (rig, { target }) => {
    if (typeof target === 'object') await onLink(rig, target, (ends) => rig.network.heal(ends));
    else for (const healed of target === 'all' ? [target] : await nodesNamed(rig, [target])) rig.network.heal(healed);
  },
  'drop-response': ({ network }, { to }) => network.dropNextProduceResponse(producerClientId(to)),
  'add-partitions': (rig, { topic, total }) => untilHeard(rig, addPartitions(rig, topic, total)),
  alter: (rig, { topic, settings }) => untilHeard(rig, rig.admin.alter(topic, settings)),
  reassign: (rig, { topic, partition, replicas }) => untilHeard(rig, rig.admin.reassign(topic, partition, replicas)),
  elect: (rig, { topic, partition, election }) => untilHeard(rig, rig.admin.elect(topic, partition, election)),
};

/** Asks the voters who leads, if the step names the active controller. */
async function nodesNamed({ nodes, admin }: Rig, ids: readonly number[]): Promise<readonly number[]> {
  if (!ids.includes(ACTIVE_CONTROLLER)) return ids;
  const claims = await Promise.all(
    [...nodes.values()].map(async ({ isRunning, plan: { id, controllerPort } }) => {
      const epoch = isRunning && controllerPort ? await admin.ledEpoch(controllerPort) : undefined;
      return epoch === undefined ? [] : [{ id, epoch }];
    }),
  );
  const active = claims.flat().sort((a, b) => b.epoch - a.epoch)[0]?.id;
  return [...new Set(ids.flatMap((id) => (id === ACTIVE_CONTROLLER ? (active ?? []) : id)))];
}

async function onLink(rig: Rig, link: Link, act: (ends: Link) => void): Promise<void> {
  const [a, b] = await nodesNamed(rig, link);
  if (a !== undefined && b !== undefined) act([a, b]);
}

async function performOnNode(rig: Rig, fault: BrokerFault, id: number): Promise<void> {
  const node = named(rig.nodes, id);
  if (fault === 'start') return node.start();
  if (fault === 'isolate') return rig.network.isolate(id);
  await node.end(fault === 'stop' ? 'SIGTERM' : 'SIGKILL');
  if (fault === 'wipe') node.wipe();
  if (fault === 'power-off') rig.pageCaches.get(id)?.lose((topic) => flushesEveryWrite(rig.experiment, topic));
}

/** Such a log is safe even in the instant before Kafka's checkpoint says so. */
function flushesEveryWrite(experiment: Experiment, topic: string): boolean {
  const isAltered = stepsAndActions(experiment).some(
    (step) => step.type === 'alter' && step.topic === topic && 'flush.messages' in step.settings,
  );
  return !isAltered && experiment.topics.find(({ name }) => name === topic)?.settings['flush.messages'] === 1;
}

/** Kafka would place them at random, so it is given the engine's placement. */
async function addPartitions({ admin, experiment }: Rig, topic: string, total: number): Promise<void> {
  const existing = await admin.describe([topic]);
  const factor = existing[0]?.assignment.length ?? 1;
  const unfenced = await admin.unfencedBrokers();
  const fenced = experiment.brokers.map(({ id }) => id).filter((id) => !unfenced.includes(id));
  const all = Array.from({ length: total }, (_, index) => placeReplicas(experiment.brokers, index, factor, fenced));
  return admin.addPartitions(topic, total, all.slice(existing.length));
}
