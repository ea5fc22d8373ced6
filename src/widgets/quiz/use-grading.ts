import { useStore } from '@nanostores/preact';
import { atom } from 'nanostores';
import { useEffect } from 'preact/hooks';
import { messagesLoaded } from '../../i18n/loading.ts';

type Grading = typeof import('./grading.ts');

const $grading = atom<Grading | null | undefined>(undefined);

export function withGrading(work?: (grading: Grading) => void): void {
  import('./grading.ts')
    .then((grading) => messagesLoaded().then(() => grading))
    .then(
      (grading) => {
        $grading.set(grading);
        work?.(grading);
      },
      () => $grading.set(null),
    );
}

/** Undefined until it has come, and null if it could not. Ask as soon as the learner starts, and the verdict won't wait. */
export function useGrading(isWanted: boolean): Grading | null | undefined {
  useEffect(() => {
    if (isWanted) withGrading();
  }, [isWanted]);
  return useStore($grading);
}
