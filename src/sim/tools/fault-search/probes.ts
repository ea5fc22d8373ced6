import { stepsAndActions } from '../../engine/experiment/all-steps.ts';
import { OFFSETS_TOPIC, TRANSACTIONS_TOPIC } from '../../engine/experiment/internal-topics.ts';
import {
  resolveBrokerSettings,
  resolveProducerSettings,
  resolveTopicSettings,
} from '../../engine/experiment/settings.ts';
import { isInternalTopic } from '../../engine/experiment/transactions.ts';
import type { Experiment, ProducerSpec, SendStep, TopicSpec } from '../../engine/experiment/types.ts';
import { SEARCH_LIMITS, SearchError, type Target } from './types.ts';
import { exposureIn, withoutVoters } from './voters.ts';

/** Partitions don't affect one another's data, so a setup is searched one shape of partition at a time. */

export interface Probe {
  target: Target;
  standsFor: number;
  /** The target alone, as partition 0 on its own brokers, with no steps and a controller outside the faults. */
  stage: Experiment;
  /** The partition of this shape that fails together with the most voters, and each topic that has one like it. */
  exposed: { topic: TopicSpec; partition: number; producer: ProducerSpec; topics: string[]; exposure: number };
  /** Between the two records of a write: long enough for two batches, short enough to have both in flight. */
  gapMs: number;
  /** By when a healthy cluster has dealt with a write or with news from the controller. */
  lullMs: number;
  /** By when the controller has noticed any fault: a silent broker or a follower that lags. */
  noticeMs: number;
  /** By when the producer too has given up on a silent leader. */
  failoverMs: number;
  /** The longest that a write's result is waited for. */
  patienceMs: number;
}

const ASSUMED_PRODUCER: ProducerSpec = { name: 'app', settings: {} };
const LULL_MS = 2000;
/** Outlasts the default delivery timeout. Some applications set one that never ends. */
const MOST_PATIENCE_MS = 150_000;

function withoutTransactionalId({
  name,
  settings: { 'transactional.id': _, ...settings },
}: ProducerSpec): ProducerSpec {
  return { name, settings };
}

/** The search writes outside transactions, so it judges such a producer as the idempotent one that it also is. */
export function outsideTransactions(setup: Experiment): Experiment {
  const topics = setup.topics.filter(({ name }) => name !== TRANSACTIONS_TOPIC || !isInternalTopic(setup, name));
  return { ...setup, topics, producers: setup.producers.map(withoutTransactionalId) };
}

/** The setup with a producer, and of its steps only one bare send for each producer and topic that they pair. */
export function searchable(setup: Experiment): Experiment {
  const { topics } = setup;
  const producers = setup.producers.length > 0 ? setup.producers : [ASSUMED_PRODUCER];
  const sends = new Map<string, SendStep>();
  for (const step of stepsAndActions(setup)) {
    if (step.type !== 'send') continue;
    const { by, to } = step;
    const isKnown = producers.some(({ name }) => name === by) && topics.some(({ name }) => name === to);
    if (isKnown) sends.set(`${by} ${to}`, { type: 'send', by, to, key: null, value: '' });
  }
  return { ...setup, producers, steps: [...sends.values()], actions: [] };
}

/** The steps show who writes where. A topic or a producer that they leave out is paired with every one of the others. */
function pairsOf({ topics, producers, steps }: Experiment): [TopicSpec, ProducerSpec][] {
  const sends = steps.filter((step) => step.type === 'send');
  const [writers, written] = [new Set(sends.map(({ by }) => by)), new Set(sends.map(({ to }) => to))];
  const shown = new Set(sends.map(({ by, to }) => `${by} ${to}`));
  return topics
    .filter(({ name }) => name !== OFFSETS_TOPIC)
    .flatMap((topic) =>
      producers
        .filter(({ name }) => shown.has(`${name} ${topic.name}`) || !writers.has(name) || !written.has(topic.name))
        .map((producer): [TopicSpec, ProducerSpec] => [topic, producer]),
    );
}

/** For each replica, the first one in its rack. The order counts, because elections follow it. */
export function rackPattern({ brokers }: Experiment, replicas: readonly number[]): number[] {
  const racks = replicas.map((id) => brokers.find((broker) => broker.id === id)?.rack ?? id);
  return racks.map((rack) => racks.indexOf(rack));
}

export function createProbe(setup: Experiment, topic: TopicSpec, partition: number, producer: ProducerSpec): Probe {
  const replicas = topic.replicas[partition] as number[];
  if (replicas.length > SEARCH_LIMITS.replicas) {
    throw new SearchError({ code: 'over-limit', limit: 'replicas', found: replicas.length });
  }
  const config = resolveBrokerSettings(setup.config);
  const client = resolveProducerSettings(producer.settings);
  const lullMs = Math.max(LULL_MS, 2 * config['replica.fetch.backoff.ms']) + client['linger.ms'];
  // Sessions are checked eight times in each timeout, and lag twice.
  const fenceMs = (config['broker.session.timeout.ms'] * 9) / 8;
  const noticeMs = Math.ceil(Math.max(fenceMs, config['replica.lag.time.max.ms'] * 1.5)) + lullMs;
  return {
    target: { topic: topic.name, partition, replicas, producer: producer.name, topics: [] },
    standsFor: 0,
    exposed: { topic, partition, producer, topics: [], exposure: -1 },
    stage: {
      ...withoutVoters(setup),
      brokers: setup.brokers.filter(({ id }) => replicas.includes(id)),
      topics: [{ ...topic, replicas: [replicas] }],
      producers: [producer],
      consumers: [],
      steps: [],
      actions: [],
      expect: [],
      variants: {},
    },
    gapMs: client['linger.ms'] + 2,
    lullMs,
    noticeMs,
    failoverMs: Math.ceil((noticeMs + client['request.timeout.ms']) / 5000) * 5000,
    patienceMs: Math.min(client['delivery.timeout.ms'], MOST_PATIENCE_MS + client['linger.ms']) + lullMs,
  };
}

/** `setup` is `searchable`. Throws a `SearchError` past the limits. */
export function probesOf(setup: Experiment): Probe[] {
  if (setup.topics.length === 0) throw new SearchError({ code: 'no-topics' });
  const config = resolveBrokerSettings(setup.config);
  const probes = new Map<string, Probe>();
  const exposureOf = exposureIn(setup);
  for (const [topic, producer] of pairsOf(outsideTransactions(setup))) {
    const settings = JSON.stringify(resolveTopicSettings(topic.settings, config));
    for (const [partition, replicas] of topic.replicas.entries()) {
      const shape = `${producer.name} ${rackPattern(setup, replicas)} ${settings}`;
      const probe = probes.get(shape) ?? createProbe(setup, topic, partition, producer);
      probes.set(shape, probe);
      probe.standsFor++;
      if (probe.target.topics.at(-1) !== topic.name) probe.target.topics.push(topic.name);
      const exposure = exposureOf(replicas);
      if (exposure > probe.exposed.exposure) probe.exposed = { topic, partition, producer, topics: [], exposure };
      if (exposure === probe.exposed.exposure && probe.exposed.topics.at(-1) !== topic.name)
        probe.exposed.topics.push(topic.name);
    }
  }
  if (probes.size > SEARCH_LIMITS.probes) {
    throw new SearchError({ code: 'over-limit', limit: 'probes', found: probes.size });
  }
  return [...probes.values()];
}
