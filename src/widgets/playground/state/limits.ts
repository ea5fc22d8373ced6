import { type Experiment, LINK_LIMITS, type Step } from '@offset-zero/sim';

/** What one picture can show and a phone's main thread can run. The engine's own limits are higher. */
export const PLAYGROUND_LIMITS = {
  brokers: 9,
  partitions: 60,
  producers: 12,
  consumers: 12,
  records: 2000,
  steps: 1000,
  /** Each one copies the whole outcome so far. */
  marks: 50,
  /** In the keys, values and headers of all records. Padding by `size` is free. */
  characters: 500_000,
  events: 100_000,
  branches: LINK_LIMITS.branches,
} as const;

export type PlaygroundLimit = keyof typeof PLAYGROUND_LIMITS;

function allSteps({ steps, actions }: Experiment): Step[] {
  return [...steps, ...actions.map(({ step }) => step)];
}

/** The first limit that the experiment passes, of those that are known before it runs. */
export function passedLimit(experiment: Experiment): PlaygroundLimit | undefined {
  const steps = allSteps(experiment);
  const partitions = new Map(experiment.topics.map(({ name, replicas }) => [name, replicas.length]));
  let records = 0;
  let characters = 0;
  for (const step of steps) {
    if (step.type === 'send') {
      const { count = 1, key, value, headers = {} } = step;
      records += count;
      characters += count * [key, value, ...Object.entries(headers).flat()].join('').length;
    }
    if (step.type === 'add-partitions')
      partitions.set(step.topic, Math.max(step.total, partitions.get(step.topic) ?? 0));
  }
  const amounts: [PlaygroundLimit, number][] = [
    ['brokers', experiment.brokers.length],
    ['partitions', [...partitions.values()].reduce((sum, count) => sum + count, 0)],
    ['producers', experiment.producers.length],
    ['consumers', experiment.consumers.length],
    ['records', records],
    ['characters', characters],
    ['steps', steps.length],
    ['marks', steps.filter(({ type }) => type === 'mark').length],
  ];
  return amounts.find(([limit, amount]) => amount > PLAYGROUND_LIMITS[limit])?.[0];
}
