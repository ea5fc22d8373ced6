import { type Experiment, experimentData, murmur2, utf8, writeExperiment } from '@offset-zero/sim';
import { atom, type ReadableAtom } from 'nanostores';
import * as v from 'valibot';
import { canonical, rewriteText } from './rewrite.ts';
import { hasSecret } from './secrets.ts';

/** The 1 is the version of what is stored. */
const KEYS = { draft: 'offset-zero:editor:1:draft', written: 'offset-zero:editor:1:written' };
const KEPT = { texts: 30, characters: 1_000_000 };
const SECTIONS = [
  'topics',
  'steps',
  'brokers',
  'producers',
  'consumers',
  'config',
  'actions',
  'seed',
  'settle',
  'expect',
];

const draftSchema = v.object({ text: v.string(), base: v.string() });
const writtenSchema = v.array(v.object({ text: v.string(), print: v.array(v.number()) }));

/** Text that has not been applied, and the fingerprint of the experiment that it began as. */
export type Draft = v.InferOutput<typeof draftSchema>;
type Written = v.InferOutput<typeof writtenSchema>;

/** What the user has typed. An experiment has no room for comments or for mistakes, so they are kept beside it. */
export interface Texts {
  $draft: ReadableAtom<Draft | null>;
  /** Why the latest text is in memory only. */
  $notKept: ReadableAtom<'secret' | 'storage' | null>;
  setDraft(draft: Draft | null): void;
  /** Keeps the text that an experiment was read from. */
  remember(text: string, experiment: Experiment): void;
  /** The user's own text if there is one, brought up to date with what has changed since. */
  textOf(experiment: Experiment): string;
}

function printOf(experiment: Experiment): number[] {
  const data = experimentData(experiment);
  return SECTIONS.map((section) => murmur2(utf8(canonical(data[section]))));
}

export function fingerprint(experiment: Experiment): string {
  return printOf(experiment).join();
}

/** How many sections are the same. Zero for another experiment altogether, which must not get this one's comments. */
function likeness(a: readonly number[], b: readonly number[]): number {
  const same = a.map((hash, index) => hash === b[index]);
  const [topics, steps, brokers, producers] = same;
  const isAkin = (steps && (topics || brokers || producers)) || (topics && brokers && producers);
  return isAkin ? same.filter(Boolean).length : 0;
}

export function createTexts(storage: () => Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>): Texts {
  const read = <Value>(key: string, schema: v.GenericSchema<unknown, Value>): Value | null => {
    try {
      return v.parse(schema, JSON.parse(storage().getItem(key) ?? ''));
    } catch {
      return null;
    }
  };
  const $draft = atom(read(KEYS.draft, draftSchema));
  const $notKept = atom<'secret' | 'storage' | null>(null);
  /** This page's texts, including those that storage didn't get. */
  let own: Written = [];
  let storedText = $draft.get()?.text;
  const write = (change: () => void, text: string): void => {
    try {
      change();
      $notKept.set(hasSecret(text) ? 'secret' : null);
    } catch {
      $notKept.set(text === '' ? null : 'storage');
    }
  };
  // Read afresh each time, since another tab may have added to it.
  const written = (): Written => {
    const all = [...own, ...(read(KEYS.written, writtenSchema) ?? [])];
    return all.filter(({ print }, index) => all.findIndex((other) => String(other.print) === String(print)) === index);
  };

  return {
    $draft,
    $notKept,
    setDraft(draft) {
      $draft.set(draft);
      write(() => {
        if (draft && hasSecret(draft.text)) return;
        if (draft) storage().setItem(KEYS.draft, JSON.stringify(draft));
        // A draft that another tab has stored since is not this one's to remove.
        else if (read(KEYS.draft, draftSchema)?.text === storedText) storage().removeItem(KEYS.draft);
        storedText = draft?.text;
      }, draft?.text ?? '');
    },
    remember(text, experiment) {
      own = [{ text, print: printOf(experiment) }, ...own].slice(0, KEPT.texts);
      let characters = 0;
      const kept = written()
        .filter((entry) => !hasSecret(entry.text))
        .filter((entry, index) => {
          characters += entry.text.length;
          return index < KEPT.texts && characters <= KEPT.characters;
        });
      write(() => storage().setItem(KEYS.written, JSON.stringify(kept)), text);
    },
    textOf(experiment) {
      const print = printOf(experiment);
      const [nearest] = written()
        .filter((entry) => likeness(print, entry.print) > 0)
        .sort((a, b) => likeness(print, b.print) - likeness(print, a.print));
      return nearest ? rewriteText(nearest.text, experiment) : writeExperiment(experiment);
    },
  };
}

let shared: Texts | undefined;

/** One for the page, shared by the editor and the buttons for files. */
export function pageTexts(): Texts {
  shared ??= createTexts(() => localStorage);
  return shared;
}
