import { atom, type ReadableAtom } from 'nanostores';
import { recall, remember } from '../storage/stored.ts';
import { readRecord } from './read-record.ts';
import { type Attempt, merged, type QuizRecord, withAttempt, withHelp } from './record.ts';

/** Each quiz has its own key, so a tab writes only what it answered and damage stays with one quiz. */
export const KEY_PREFIX = 'offset-zero:quiz:';
export const DAMAGED_PREFIX = 'offset-zero:damaged:';

export type Trouble = 'unsaved' | 'damaged' | 'newer';

export interface QuizProgress {
  record?: QuizRecord | undefined;
  /** What the learner should be told about the storage. */
  trouble?: Trouble | undefined;
}

export interface ProgressStore {
  $progress: ReadableAtom<QuizProgress>;
  /** Reads the storage. Until then the progress is empty, as it was when the page was built. */
  refresh(): void;
  add(attempt: Attempt): void;
  /** Stored when the help is shown, since a reload would hide it from the attempt that follows. */
  noteHelp(): void;
  /** Takes in a history from another browser, and loses nothing of this one. */
  merge(record: QuizRecord): void;
}

/** The progress of one quiz. Whatever can't be stored lasts as long as the page. */
export function createProgress(name: string, storage = { recall, remember }): ProgressStore {
  const key = KEY_PREFIX + name;
  const $progress = atom<QuizProgress>({});

  const load = (): QuizProgress => {
    const { record: inMemory, trouble } = $progress.get();
    const text = storage.recall(key);
    const stored = text === null ? undefined : readRecord(text);
    if (typeof stored === 'string') return { record: inMemory, trouble: stored };
    return inMemory && trouble === 'unsaved' ? { record: merged(stored, inMemory), trouble } : { record: stored };
  };

  const save = (record: QuizRecord, trouble: Trouble | undefined): Trouble | undefined => {
    if (trouble === 'newer') return trouble;
    const asideKey = `${DAMAGED_PREFIX}${name}:${record.last?.atMs ?? Date.now()}`;
    const mayOverwrite = trouble !== 'damaged' || storage.remember(asideKey, storage.recall(key) ?? '');
    if (!mayOverwrite || !storage.remember(key, JSON.stringify(record))) return 'unsaved';
    return trouble === 'unsaved' ? undefined : trouble;
  };

  const update = (change: (before: QuizRecord | undefined) => QuizRecord): void => {
    // Read again, since another tab may have answered meanwhile.
    const { record: before, trouble } = load();
    const record = change(before);
    $progress.set({ record, trouble: save(record, trouble) });
  };

  return {
    $progress,
    refresh: () => $progress.set(load()),
    add: (attempt) => update((before) => withAttempt(before, attempt)),
    noteHelp: () => update(withHelp),
    merge: (other) => update((before) => merged(before, other)),
  };
}
