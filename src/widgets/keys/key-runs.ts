import {
  type Client,
  DEFAULT_SETTLE_MS,
  EXPERIMENT_FORMAT,
  routeKey,
  type SendStep,
  type SharedRun,
  type Step,
} from '@offset-zero/sim';

/** The widgets about keys only hash. For the playground, these runs send the same keys to a real log. */

const TOPIC = 'orders';
const SAMPLED_RECORDS = 120;
const METADATA_AGE_MS = 1000;
/** Steps of this share of a list never fall in with a pattern that the list repeats. */
const GOLDEN_SHARE = (Math.sqrt(5) - 1) / 2;

const send = (key: string | null, index: number): SendStep => ({
  type: 'send',
  by: 'app',
  to: TOPIC,
  key,
  value: `#${index}`,
});

/** Shown at its end, as the widget shows where the keys went. */
function runWith(partitions: number, steps: Step[]): SharedRun {
  const all: Step[] = [...steps, { type: 'wait', ms: 1000 }];
  return {
    atMs: all.reduce((sum, step) => sum + (step.type === 'wait' ? step.ms : 0), 0),
    experiment: {
      format: EXPERIMENT_FORMAT,
      seed: 1,
      brokers: [{ id: 1, rack: null }],
      config: {},
      topics: [{ name: TOPIC, replicas: Array.from({ length: partitions }, () => [1]), settings: {} }],
      producers: [{ name: 'app', settings: { 'metadata.max.age.ms': METADATA_AGE_MS } }],
      consumers: [],
      steps: all,
      actions: [],
      settleMs: DEFAULT_SETTLE_MS,
      expect: [],
      variants: {},
    },
  };
}

export function runOfKey(key: string | null, partitions: number): SharedRun {
  return runWith(partitions, [send(key, 0)]);
}

/** The keys once before the topic grows and once after. */
export function runOfGrowth(keys: readonly string[], before: number, after: number): SharedRun {
  const wait: Step = { type: 'wait', ms: 3 * METADATA_AGE_MS };
  const growth: Step[] = after > before ? [{ type: 'add-partitions', topic: TOPIC, total: after }] : [];
  const again = keys.map((key, index) => send(key, keys.length + index));
  return runWith(before, [...keys.map(send), wait, ...growth, wait, ...again]);
}

/** A sample of the list. The engine's producer is Java's, so another client's choice is given as the partition. */
export function runOfSpread(client: Client, keys: readonly string[], partitions: number): SharedRun {
  const sampled = (index: number): string => keys[Math.floor(((index * GOLDEN_SHARE) % 1) * keys.length)] as string;
  const sample = keys.length <= SAMPLED_RECORDS ? keys : Array.from({ length: SAMPLED_RECORDS }, (_, n) => sampled(n));
  const steps = sample.map((key, index): Step => {
    const route = routeKey(client, key, partitions);
    return { ...send(key, index), ...(client !== 'java' && route.kind === 'hashed' && { partition: route.partition }) };
  });
  return runWith(partitions, steps);
}
