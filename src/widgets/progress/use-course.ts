import { useStore } from '@nanostores/preact';
import { computed } from 'nanostores';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { RecordOf } from './course.ts';
import { createProgress, type ProgressStore } from './progress.ts';
import { NOTHING_READ, type Reading } from './reading.ts';
import { $reading, refreshReading } from './reading-store.ts';

export interface CourseProgress {
  /** False in the page as built, which knows of no progress. */
  isRead: boolean;
  stores: ReadonlyMap<string, ProgressStore>;
  recordOf: RecordOf;
  reading: Reading;
  refresh(): void;
}

/** All that is stored about these pages, kept in step with other tabs. */
export function useCourse(pages: readonly { quizzes: readonly { name: string }[] }[]): CourseProgress {
  const { stores, $all } = useMemo(() => {
    const byName = new Map(pages.flatMap(({ quizzes }) => quizzes.map(({ name }) => [name, createProgress(name)])));
    const atoms = [...byName.values()].map(({ $progress }) => $progress);
    return { stores: byName, $all: computed(atoms, (...all) => all) };
  }, [pages]);
  useStore($all);
  const reading = useStore($reading);
  const [isRead, setRead] = useState(false);
  const refresh = (): void => {
    for (const store of stores.values()) store.refresh();
    refreshReading();
    setRead(true);
  };
  useEffect(() => {
    // `pageshow` is for coming back from a question, when the browser restores this page as it was.
    const events = ['storage', 'pageshow'];
    refresh();
    for (const event of events) addEventListener(event, refresh);
    return () => {
      for (const event of events) removeEventListener(event, refresh);
    };
  }, [stores]);
  const recordOf: RecordOf = (name) => stores.get(name)?.$progress.get().record;
  return { isRead, stores, recordOf, reading: isRead ? reading : NOTHING_READ, refresh };
}
