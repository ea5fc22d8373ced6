import { parseExperiment } from '@offset-zero/sim';
import { loadExperiment } from '../../src/files/experiment-file.ts';
import type { TextStore } from '../../src/widgets/playground/state/storage.ts';

export const preset = (name: string) => loadExperiment(`content/playground/${name}.yaml`);

export const small = (extra = '') =>
  parseExperiment(`
format: 1
brokers: 3
topics: { orders: { replicas: [[1, 2, 3]] } }
producers: { shop: { acks: 1 } }
consumers: { billing: { topic: orders, auto.offset.reset: earliest } }
steps:
  - consume: billing
  - send: { by: shop, to: orders, key: k, value: "v{n}", count: 10, every: 2s }
  - wait: 20s
${extra}`);

export function memoryStore() {
  const entries = new Map<string, string>();
  const store = {
    entries,
    isFull: false,
    isLasting: true,
    keys: () => [...entries.keys()],
    read: (key) => entries.get(key) ?? null,
    remove: (key) => void entries.delete(key),
    write(key, text) {
      if (store.isFull) throw new Error('QuotaExceededError');
      entries.set(key, text);
    },
  } satisfies TextStore & Record<string, unknown>;
  return store as TextStore & { entries: Map<string, string>; isFull: boolean };
}
