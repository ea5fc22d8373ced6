import { type Experiment, LINK_LIMITS, type Path } from '@offset-zero/sim';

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

/** The first limit that the experiment passes, of those that are known before it runs, and where in its file it does. */
export function passedLimit(experiment: Experiment): { limit: PlaygroundLimit; path: Path } | undefined {
  const totals = new Map<PlaygroundLimit, number>();
  let passed: ReturnType<typeof passedLimit>;
  const count = (limit: PlaygroundLimit, amount: number, ...path: Path): void => {
    const total = (totals.get(limit) ?? 0) + amount;
    totals.set(limit, total);
    if (total > PLAYGROUND_LIMITS[limit]) passed ??= { limit, path };
  };
  for (const index of experiment.brokers.keys()) count('brokers', 1, 'brokers', index);
  const partitions = new Map(experiment.topics.map(({ name, replicas }) => [name, replicas.length]));
  for (const [name, amount] of partitions) count('partitions', amount, 'topics', name, 'partitions');
  for (const kind of ['producers', 'consumers'] as const) {
    for (const { name } of experiment[kind]) count(kind, 1, kind, name);
  }
  const lists = { steps: experiment.steps, actions: experiment.actions.map(({ step }) => step) };
  for (const [list, steps] of Object.entries(lists)) {
    for (const [index, step] of steps.entries()) {
      const path = [list, index, step.type];
      if (step.type === 'send') {
        const { count: records = 1, key, value, headers = {} } = step;
        count('records', records, ...path, 'count');
        count('characters', records * [key, value, ...Object.entries(headers).flat()].join('').length, ...path);
      }
      if (step.type === 'add-partitions') {
        const more = Math.max(0, step.total - (partitions.get(step.topic) ?? 0));
        partitions.set(step.topic, (partitions.get(step.topic) ?? 0) + more);
        count('partitions', more, ...path, 'total');
      }
      count('steps', 1, ...path);
      if (step.type === 'mark') count('marks', 1, ...path);
    }
  }
  return passed;
}
