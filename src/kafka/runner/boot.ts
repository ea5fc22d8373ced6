import { OFFSETS_TOPIC, OFFSETS_TOPIC_SETTINGS, type TopicSpec } from '@offset-zero/sim';
import { sendSteps } from '../steps.ts';
import { Consumer } from './consumer.ts';
import { named, type Rig } from './rig.ts';

const WARM_UP = 'offset-zero-warm-up';
/** Time for the followers' first fetches and the producers' ids. */
const SETTLE_MS = 1200;

/** Brings started nodes to where an experiment begins: settled, and each producer with its metadata. */
export async function settle(rig: Rig): Promise<void> {
  const { experiment, producers, clock } = rig;
  await warmUp(rig);
  await createTopics(
    rig,
    experiment.topics.filter(({ name }) => name !== OFFSETS_TOPIC),
  );
  const sends = sendSteps(experiment);
  const topicsOf = (name: string): string[] => [...new Set(sends.filter(({ by }) => by === name).map(({ to }) => to))];
  await Promise.all(experiment.producers.map((spec) => producers.open(spec, topicsOf(spec.name))));
  await clock.sleep(SETTLE_MS);
}

async function createTopics({ admin, brokers, hub, clock }: Rig, topics: TopicSpec[]): Promise<void> {
  if (topics.length > 0) await admin.createTopics(topics);
  for (const { name, replicas } of topics) {
    await clock.until(`topic ${name}`, async () => (await admin.describe([name])).length === replicas.length);
    for (const [index, ids] of replicas.entries()) {
      for (const id of ids) {
        const { clientPort } = (id === hub.plan.id ? hub : named(brokers, id)).plan;
        await clock.until(
          `${name}-${index} on broker ${id}`,
          async () => !!(await admin.offsetsOn(clientPort, name, index, 0)),
        );
      }
    }
  }
}

/** A cold JVM takes far longer over its first record than the margins of an experiment allow. */
async function warmUp(rig: Rig): Promise<void> {
  const { experiment, hub, admin, producers, agent, clock, bootstrap } = rig;
  const replicas = experiment.brokers.map(({ id }) => [id]);
  const hasGroups = experiment.consumers.length > 0;
  const placed = experiment.topics.find(({ name }) => name === OFFSETS_TOPIC);
  const offsets: TopicSpec = {
    name: OFFSETS_TOPIC,
    replicas: placed?.replicas ?? [[hub.plan.id]],
    settings: { ...OFFSETS_TOPIC_SETTINGS, ...placed?.settings },
  };
  await createTopics(rig, [{ name: WARM_UP, replicas, settings: {} }, ...(hasGroups || placed ? [offsets] : [])]);
  const name = `${WARM_UP}/client`;
  await producers.open({ name, settings: {} }, [WARM_UP]);
  for (const partition of replicas.keys()) {
    await producers.send({ type: 'send', by: name, to: WARM_UP, key: 'k', value: 'v', partition, flush: true }, -1);
  }
  await producers.close(name);
  if (hasGroups) {
    const settings = { 'auto.offset.reset': 'earliest' } as const;
    const consumer = new Consumer({ name, topic: WARM_UP, group: WARM_UP, settings }, agent, clock, bootstrap);
    await consumer.poll(replicas.length);
    await consumer.close();
  }
  await admin.deleteTopic(WARM_UP);
}
