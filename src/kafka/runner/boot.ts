import {
  isInternalTopic,
  OFFSETS_TOPIC,
  OFFSETS_TOPIC_SETTINGS,
  type TopicSpec,
  TRANSACTIONS_TOPIC,
} from '@offset-zero/sim';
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
    experiment.topics.filter(({ name }) => !isInternalTopic(experiment, name)),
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
  const hasTransactions = isInternalTopic(experiment, TRANSACTIONS_TOPIC);
  const own = [OFFSETS_TOPIC, TRANSACTIONS_TOPIC].flatMap((name): TopicSpec[] => {
    const placed = experiment.topics.find((topic) => topic.name === name);
    if (!(name === OFFSETS_TOPIC ? hasGroups || placed : hasTransactions)) return [];
    return [
      {
        name,
        replicas: placed?.replicas ?? [[hub.plan.id]],
        settings: { ...OFFSETS_TOPIC_SETTINGS, ...placed?.settings },
      },
    ];
  });
  await createTopics(rig, [{ name: WARM_UP, replicas, settings: {} }, ...own]);
  const name = `${WARM_UP}/client`;
  await producers.open(
    {
      name,
      settings: hasTransactions
        ? {
            'transactional.id': WARM_UP,
            'transaction.timeout.ms': Math.min(60_000, experiment.config['transaction.max.timeout.ms'] ?? 60_000),
          }
        : {},
    },
    [WARM_UP],
  );
  if (hasTransactions) await producers.call('begin-transaction', name);
  for (const partition of replicas.keys()) {
    await producers.send({ type: 'send', by: name, to: WARM_UP, key: 'k', value: 'v', partition, flush: true }, -1);
  }
  if (hasTransactions) await producers.call('commit-transaction', name);
  await producers.close(name);
  if (hasGroups) {
    const settings = { 'auto.offset.reset': 'earliest' } as const;
    const consumer = new Consumer({ name, topic: WARM_UP, group: WARM_UP, settings }, agent, clock, bootstrap);
    await consumer.poll(replicas.length);
    await consumer.close();
  }
  await admin.deleteTopic(WARM_UP);
}
