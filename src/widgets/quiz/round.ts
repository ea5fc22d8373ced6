import type { Quiz, RunResult, Task, Wording } from '@offset-zero/sim';
import { useEffect, useState } from 'preact/hooks';
import type { Narrator } from '../../i18n/quiz/narrator.ts';
import { prefersReducedMotion } from '../player/clock.ts';
import type { Attempt } from '../progress/record.ts';
import type { ViewName } from '../scene/view-names.ts';
import type { Extra } from '../stage/extras.ts';

/** One go at one variant of a quiz. */
export interface RoundProps<Asked extends Task> {
  /** The same for this round in both languages. */
  id: string;
  quiz: Quiz<Asked>;
  /** Of the experiment as written. */
  run: RunResult;
  wording: Wording;
  narrator: Narrator;
  show: readonly Extra[];
  view?: ViewName | undefined;
  /** Changes the order of the options, when a variant is met again. */
  turn?: number;
  onAttempt(attempt: Pick<Attempt, 'correct' | 'moves'>): void;
  onHelp?(): void;
  /** Absent where the quiz has one variant. */
  onAnother: (() => void) | undefined;
}

/** False in the page as built, where a click would be lost and a form would reload the page. */
export function useIsLive(): boolean {
  const [isLive, setIsLive] = useState(false);
  useEffect(() => setIsLive(true), []);
  return isLive;
}

export function bringIntoView(element: Element | null | undefined, block: ScrollLogicalPosition): void {
  element?.scrollIntoView({ block, behavior: prefersReducedMotion() ? 'instant' : 'smooth' });
}

/** Once the next render is drawn, moves the keyboard's focus and the page to what `find` gives. */
export function focusSoon(find: () => HTMLElement | null | undefined, block: ScrollLogicalPosition): void {
  requestAnimationFrame(() => {
    find()?.focus({ preventScroll: true });
    bringIntoView(find(), block);
  });
}
