import {
  type Experiment,
  ExperimentError,
  experimentData,
  murmur2,
  parseExperiment,
  unlessRefused,
  utf8,
} from '@offset-zero/sim';
import * as v from 'valibot';
import { canonical, fingerprint } from './identity.ts';
import type { TextStore } from './storage.ts';
import { draftSchema, newId, OLD_TEXT_KEYS, SHELF_PREFIX, type Shelved, shelvedText } from './stored.ts';
import { type Branch, branchOf, workspaceOf } from './workspace.ts';

/** The editor's texts were once stored apart from any experiment, each with a hash of these sections, in this order. */
const SECTIONS = 'topics steps brokers producers consumers config actions seed settle expect'.split(' ');

const writtenSchema = v.array(v.object({ text: v.string(), print: v.array(v.number()) }));

function printOf(experiment: Experiment): number[] {
  const data = experimentData(experiment);
  return SECTIONS.map((section) => murmur2(utf8(canonical(data[section]))));
}

/** How many sections are the same. Zero for another experiment altogether. */
function likeness(a: readonly number[], b: readonly number[]): number {
  const same = a.map((hash, index) => hash === b[index]);
  const [topics, steps, brokers, producers] = same;
  const isAkin = (steps && (topics || brokers || producers)) || (topics && brokers && producers);
  return isAkin ? same.filter(Boolean).length : 0;
}

function read<Value>(store: TextStore, key: string, schema: v.GenericSchema<unknown, Value>): Value | undefined {
  try {
    return v.parse(schema, JSON.parse(store.read(key) ?? ''));
  } catch {
    return undefined;
  }
}

/**
 * Gives each of those texts to the saved work that is most like it, or else an entry of its own. `saved` has the latest
 * first, and `first` is what the page shows with nothing saved.
 */
export function adoptOldTexts(store: TextStore, saved: readonly Shelved[], first: Experiment): void {
  const entries = structuredClone([...saved]);
  const branchesOf = ({ workspace }: Shelved): Branch[] => workspace.branches;
  const addEntry = (workspace: Shelved['workspace']): Shelved => {
    const entry = { id: newId(), savedAtMs: (entries.at(-1)?.savedAtMs ?? Date.now()) - 1, atMs: 0, workspace };
    entries.push(entry);
    return entry;
  };
  const prints = new Map(entries.flatMap(branchesOf).map((branch) => [branch, printOf(branch.experiment)]));
  const held = new Map<Branch, number>();
  const written = read(store, OLD_TEXT_KEYS.written, writtenSchema) ?? [];
  for (const { text, print } of written) {
    const scoreOf = (branch: Branch): number => likeness(print, prints.get(branch) ?? []);
    const best = (entry: Shelved): number => Math.max(...branchesOf(entry).map(scoreOf));
    const [owner] = entries.toSorted((a, b) => best(b) - best(a));
    for (const branch of owner ? branchesOf(owner) : []) {
      if (scoreOf(branch) <= (held.get(branch) ?? (branch.text === undefined ? 0 : SECTIONS.length))) continue;
      held.set(branch, scoreOf(branch));
      branch.text = text;
    }
  }
  // A text that no branch took was an earlier state of some work, or all that was changed in an example.
  for (const { text } of written) {
    const isHeld = entries.flatMap(branchesOf).some((branch) => branch.text === text);
    const experiment =
      isHeld || !/#|params/.test(text) ? undefined : unlessRefused(ExperimentError, () => parseExperiment(text));
    if (experiment) addEntry(workspaceOf(experiment, { text }));
  }
  const draft = read(store, OLD_TEXT_KEYS.draft, draftSchema);
  if (draft) {
    const origin = entries.flatMap(branchesOf).find(({ experiment }) => printOf(experiment).join() === draft.base);
    const isOfFirst = printOf(first).join() === draft.base;
    const branch = origin ?? branchOf(((!isOfFirst && entries[0]) || addEntry(workspaceOf(first))).workspace);
    branch.draft ??= { text: draft.text, base: origin || isOfFirst ? fingerprint(branch.experiment) : '' };
  }
  // If the store is full, the old texts stay where they are, for a visit that finds room.
  if (!entries.every((entry) => store.write(SHELF_PREFIX + entry.id, shelvedText(entry)))) return;
  for (const key of Object.values(OLD_TEXT_KEYS)) store.write(key, null);
}
