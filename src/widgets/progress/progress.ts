import { atom, type ReadableAtom } from 'nanostores';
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

/** Touching `localStorage` throws where site data is blocked, so it is fetched anew inside each `try`. */
type OpenStorage = () => Pick<Storage, 'getItem' | 'setItem'>;

/** The progress of one quiz. Whatever can't be stored lasts as long as the page. */
export function createProgress(name: string, open: OpenStorage = () => localStorage): ProgressStore {
  const key = KEY_PREFIX + name;
  const $progress = atom<QuizProgress>({});

  const load = (): QuizProgress => {
    const { record: inMemory, trouble } = $progress.get();
    try {
      const text = open().getItem(key);
      const stored = text === null ? undefined : readRecord(text);
      if (typeof stored === 'string') return { record: inMemory, trouble: stored };
      return inMemory && trouble === 'unsaved' ? { record: merged(stored, inMemory), trouble } : { record: stored };
    } catch {
      return { record: inMemory, trouble };
    }
  };

  const save = (record: QuizRecord, trouble: Trouble | undefined): Trouble | undefined => {
    if (trouble === 'newer') return trouble;
    try {
      const storage = open();
      if (trouble === 'damaged')
        storage.setItem(`${DAMAGED_PREFIX}${name}:${record.last?.atMs ?? Date.now()}`, storage.getItem(key) ?? '');
      storage.setItem(key, JSON.stringify(record));
      return trouble === 'unsaved' ? undefined : trouble;
    } catch {
      return 'unsaved';
    }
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
