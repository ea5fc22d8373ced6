import type { Quiz, RunResult, Task } from '@offset-zero/sim';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Narrator } from '../../i18n/quiz/narrator.ts';
import type { Wording } from '../../i18n/quiz/wording.ts';
import { prefersReducedMotion } from '../player/clock.ts';
import { useHandover } from '../player/hooks.ts';
import type { Attempt } from '../progress/record.ts';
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
  onAttempt(attempt: Pick<Attempt, 'correct' | 'helped' | 'moves'>): void;
  /** Absent where the quiz has one variant. */
  onAnother: (() => void) | undefined;
}

/** State that follows the learner to the other language. `fits` keeps out whatever else the storage may hold. */
export function useCarriedState<State>(
  id: string,
  first: State,
  fits: (stored: State) => boolean,
): [State, (next: State) => void] {
  const [state, setState] = useState(first);
  const latest = useRef(state);
  latest.current = state;
  useHandover<State>(
    id,
    () => latest.current,
    (stored) => fits(stored) && setState(stored),
  );
  return [state, setState];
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
