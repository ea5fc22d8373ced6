import { experimentData, readExperiment } from '@offset-zero/sim';
import * as v from 'valibot';
import { sceneNotesSchema } from './scene-notes.ts';
import { hasSecret } from './secrets.ts';
import { type Branch, LETTERS, type Work, type Workspace } from './workspace.ts';

const VERSION = 1;

/** Each workspace has a key of its own, so two tabs never erase each other. */
export const SHELF_PREFIX = `offset-zero:playground:${VERSION}:`;

/** Where the editor's texts lay before each branch had its own. `old-texts.ts` moves them. */
export const OLD_TEXT_KEYS = { draft: 'offset-zero:editor:1:draft', written: 'offset-zero:editor:1:written' };

export interface Shelved {
  id: string;
  savedAtMs: number;
  atMs: number;
  workspace: Workspace;
}

export const newId = (): string => Math.random().toString(36).slice(2);

export const draftSchema = v.object({ text: v.string(), base: v.string() });

const besideSchema = v.object({
  text: v.optional(v.string()),
  draft: v.optional(draftSchema),
  notes: v.optional(sceneNotesSchema),
  backdrop: v.optional(
    v.object({
      /** A place in `clusters`. Branches mostly share theirs, and it may be large. */
      packed: v.number(),
      brokers: v.array(v.number()),
      topics: v.array(v.object({ name: v.string(), partitions: v.array(v.number()) })),
      hidden: v.object({ brokers: v.number(), topics: v.number(), partitions: v.number() }),
    }),
  ),
});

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
    isPart: v.optional(v.literal(true)),
    beside: v.optional(v.record(v.string(), besideSchema), {}),
    clusters: v.optional(v.array(v.string()), []),
  }),
  v.check(({ branches, active, compared }) =>
    [active, compared ?? active].every((letter) => Object.hasOwn(branches, letter)),
  ),
);

/** What is stored of a branch apart from its experiment. Text that seems to hold a password never is. */
export function besideOf({ text, draft, notes, backdrop }: Work): Omit<Work, 'experiment'> {
  return {
    text: hasSecret(text ?? '') ? undefined : text,
    draft: hasSecret(draft?.text ?? '') ? undefined : draft,
    notes,
    backdrop,
  };
}

/** Experiments are kept as their files have them, which is the one form that later versions promise to read. */
export function shelvedText({ savedAtMs, atMs, workspace }: Omit<Shelved, 'id'>): string {
  const branches = Object.fromEntries(
    workspace.branches.map(({ letter, experiment }) => [letter, experimentData(experiment)]),
  );
  const clusters = [...new Set(workspace.branches.flatMap(({ backdrop }) => backdrop?.packed ?? []))];
  const beside = Object.fromEntries(
    workspace.branches.map((branch) => {
      const { backdrop, ...texts } = besideOf(branch);
      return [
        branch.letter,
        { ...texts, backdrop: backdrop && { ...backdrop, packed: clusters.indexOf(backdrop.packed) } },
      ];
    }),
  );
  return JSON.stringify({ savedAtMs, atMs, ...workspace, branches, beside, clusters });
}

/** Null for an entry that is missing or damaged. */
export function readShelved(id: string, text: string | null): Shelved | null {
  try {
    const { savedAtMs, atMs, active, compared, beside, clusters, ...stored } = v.parse(schema, JSON.parse(text ?? ''));
    const branches = Object.entries(stored.branches).map(([letter, file]): Branch => {
      const { backdrop, ...texts } = beside[letter] ?? {};
      const behind = backdrop && { backdrop: { ...backdrop, packed: clusters[backdrop.packed] ?? '' } };
      return { letter, experiment: readExperiment(file), ...texts, ...behind };
    });
    return { id, savedAtMs, atMs, workspace: { branches, active, compared, isPart: stored.isPart } };
  } catch {
    return null;
  }
}

export function isOfNewerVersion(key: string): boolean {
  return Number(/^offset-zero:playground:(\d+):/.exec(key)?.[1]) > VERSION;
}
