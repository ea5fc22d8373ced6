import { type BrokerFault, type Experiment, placeReplicas, type Step } from '@offset-zero/sim';
import type { Moment, Observation } from '../observation.ts';
import { stepsAndActions } from '../steps.ts';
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
    if (step.type === 'mark') marks[step.name] = await observe(rig);
    else if (step.type !== 'send') await perform(rig, step);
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

async function perform(rig: Rig, step: Exclude<Step, { type: 'send' | 'mark' }>): Promise<unknown> {
  const { network, consumers, clock } = rig;
  if ('brokers' in step) return Promise.all(step.brokers.map((id) => performOnBroker(rig, step.type, id)));
  if ('topic' in step) return performAsAdmin(rig, step).then(() => clock.sleep(ADMIN_MS));
  switch (step.type) {
    case 'wait':
      return clock.sleep(step.ms);
    case 'cut':
      return network.cut(step.link);
    case 'slow':
      return network.slow(step.link, step.delayMs);
    case 'heal':
      return network.heal(step.target);
    case 'drop-response':
      return network.dropNextProduceResponse(producerClientId(step.to));
    case 'poll':
      return named(consumers, step.by).poll(step.max, step.process);
    case 'consume':
      return named(consumers, step.by).consume(step.everyMs);
    case 'seek':
      return named(consumers, step.by).seek(step.partition, step.to);
    case 'crash':
      return network.silence(step.by, () => named(consumers, step.by).close(0));
    default:
      return named(consumers, step.by)[step.type]();
  }
}

async function performOnBroker(rig: Rig, fault: BrokerFault, id: number): Promise<void> {
  const broker = named(rig.brokers, id);
  if (fault === 'start') return broker.start();
  if (fault === 'isolate') return rig.network.isolate(id);
  await broker.end(fault === 'stop' ? 'SIGTERM' : 'SIGKILL');
  if (fault === 'wipe') broker.wipe();
  if (fault === 'power-off') named(rig.pageCaches, id).lose((topic) => flushesEveryWrite(rig.experiment, topic));
}

/** Such a log is safe even in the instant before Kafka's checkpoint says so. */
function flushesEveryWrite(experiment: Experiment, topic: string): boolean {
  const isAltered = stepsAndActions(experiment).some(
    (step) => step.type === 'alter' && step.topic === topic && 'flush.messages' in step.settings,
  );
  return !isAltered && experiment.topics.find(({ name }) => name === topic)?.settings['flush.messages'] === 1;
}

async function performAsAdmin({ admin, experiment }: Rig, step: Extract<Step, { topic: string }>): Promise<void> {
  if (step.type === 'alter') return admin.alter(step.topic, step.settings);
  if (step.type === 'elect') return admin.elect(step.topic, step.partition, step.election);
  const existing = await admin.describe([step.topic]);
  const factor = existing[0]?.assignment.length ?? 1;
  const unfenced = await admin.unfencedBrokers();
  const fenced = experiment.brokers.map(({ id }) => id).filter((id) => !unfenced.includes(id));
  const all = Array.from({ length: step.total }, (_, index) =>
    placeReplicas(experiment.brokers, index, factor, fenced),
  );
  return admin.addPartitions(step.topic, step.total, all.slice(existing.length));
}
