import { useStore } from '@nanostores/preact';
import { useEffect, useMemo } from 'preact/hooks';
import { createProgress, KEY_PREFIX, type ProgressStore, type QuizProgress } from './progress.ts';

/** The progress of one quiz, kept in step with other tabs, and the way to add to it. */
export function useProgress(name: string): [QuizProgress, ProgressStore] {
  const store = useMemo(() => createProgress(name), [name]);
  const progress = useStore(store.$progress);
  useEffect(() => {
    const follow = ({ key }: StorageEvent): void => {
      if (key === KEY_PREFIX + name) store.refresh();
    };
    store.refresh();
    addEventListener('storage', follow);
    return () => removeEventListener('storage', follow);
  }, [store, name]);
  return [progress, store];
}
