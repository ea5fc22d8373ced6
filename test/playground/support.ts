import { parseExperiment, type SettingChanges, withSettings } from '@offset-zero/sim';
import { loadExperiment } from '../../src/disk/course-files.ts';
import { createSandbox } from '../../src/widgets/playground/state/sandbox.ts';
import { createShelf } from '../../src/widgets/playground/state/shelf.ts';
import type { TextStore } from '../../src/widgets/playground/state/storage.ts';
import { branchOf, experimentOf, showingChange, type Workspace } from '../../src/widgets/playground/state/workspace.ts';

let savedAtMs = Date.now();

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
    write(key, text) {
      if (text === null) entries.delete(key);
      else if (store.isFull) return false;
      else entries.set(key, text);
      return true;
    },
  } satisfies TextStore & Record<string, unknown>;
  return store as TextStore & { entries: Map<string, string>; isFull: boolean };
}

/** The active run under other settings, beside the original. */
export function withChangedCopy(workspace: Workspace, changes: SettingChanges): Workspace {
  const experiment = experimentOf(workspace);
  return showingChange(workspace, { experiment }, { experiment: withSettings(experiment, changes) });
}

/** A page that opens with whatever the store holds. */
export async function openPage(store: TextStore) {
  const sandbox = createSandbox(small());
  const shelf = createShelf(sandbox, store, () => ++savedAtMs);
  await shelf.resume();
  return { sandbox, shelf, branch: () => branchOf(sandbox.$workspace.get()) };
}
