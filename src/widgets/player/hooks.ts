import type { RefObject } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { handOver, takeOver } from '../storage/handover.ts';
import type { Clock } from './clock.ts';

/** The 1 is the version of what is stored. */
const HANDOVER_PREFIX = 'offset-zero:run:1:';

/** Carries a widget's state to the same page in the other language. */
export function useHandover<State>(id: string, save: () => State, restore: (state: State) => void): void {
  useEffect(() => {
    const key = HANDOVER_PREFIX + id;
    takeOver(key, restore);
    const store = (): void => handOver(key, save());
    addEventListener('offset-zero:leave', store);
    return () => removeEventListener('offset-zero:leave', store);
  }, [id]);
}

/** State that follows the learner to the other language. `fits` keeps out whatever else the storage may hold. */
export function useCarriedState<State>(
  id: string,
  first: State,
  fits: (stored: State) => boolean = () => true,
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

/** A run that nobody can see costs nothing, and is still at the same moment when the reader comes back. */
export function usePauseOffScreen(element: RefObject<HTMLElement>, clock: Clock): void {
  useEffect(() => {
    let wasVisible = false;
    const observer = new IntersectionObserver((entries) => {
      const isVisible = entries.at(-1)?.isIntersecting ?? false;
      if (wasVisible && !isVisible) clock.pause();
      wasVisible = isVisible;
    });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [clock]);
}
