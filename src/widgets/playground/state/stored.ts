import { experimentData, readExperiment } from '@offset-zero/sim';
import * as v from 'valibot';
import { LETTERS, type Workspace } from './workspace.ts';

const VERSION = 1;

/** Each workspace has a key of its own, so two tabs never erase each other. */
export const SHELF_PREFIX = `offset-zero:playground:${VERSION}:`;

export interface Shelved {
  id: string;
  savedAtMs: number;
  atMs: number;
  workspace: Workspace;
}

const schema = v.pipe(
  v.object({
    savedAtMs: v.pipe(
      v.number(),
      v.check((ms) => !Number.isNaN(new Date(ms).getTime())),
    ),
    atMs: v.number(),
    active: v.string(),
    compared: v.nullable(v.string()),
    branches: v.record(v.picklist([...LETTERS]), v.unknown()),
  }),
  v.check(({ branches, active, compared }) =>
    [active, compared ?? active].every((letter) => Object.hasOwn(branches, letter)),
  ),
);

/** Experiments are kept as their files have them, which is the one form that later versions promise to read. */
export function shelvedText({ savedAtMs, atMs, workspace }: Omit<Shelved, 'id'>): string {
  const branches = Object.fromEntries(
    workspace.branches.map(({ letter, experiment }) => [letter, experimentData(experiment)]),
  );
  return JSON.stringify({ savedAtMs, atMs, ...workspace, branches });
}

/** Null for an entry that is missing or damaged. */
export function readShelved(id: string, text: string | null): Shelved | null {
  try {
    const { savedAtMs, atMs, active, compared, branches: data } = v.parse(schema, JSON.parse(text ?? ''));
    const branches = Object.entries(data).map(([letter, file]) => ({ letter, experiment: readExperiment(file) }));
    return { id, savedAtMs, atMs, workspace: { branches, active, compared } };
  } catch {
    return null;
  }
}

export function isOfNewerVersion(key: string): boolean {
  return Number(/^offset-zero:playground:(\d+):/.exec(key)?.[1]) > VERSION;
}
