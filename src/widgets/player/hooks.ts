import type { RefObject } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Clock } from './clock.ts';

/** The 1 is the version of what is stored. */
const HANDOVER_PREFIX = 'offset-zero:run:1:';

/**
 * Carries a widget's state to the same page in the other language. It lies in session storage only between the two
 * pages; where storage is blocked or damaged, the widget simply starts afresh.
 */
export function useHandover<State>(id: string, save: () => State, restore: (state: State) => void): void {
  useEffect(() => {
    const key = HANDOVER_PREFIX + id;
    try {
      const stored = sessionStorage.getItem(key);
      sessionStorage.removeItem(key);
      if (stored) restore(JSON.parse(stored) as State);
    } catch {}
    const store = (): void => {
      try {
        sessionStorage.setItem(key, JSON.stringify(save()));
      } catch {}
    };
    addEventListener('offset-zero:leave', store);
    return () => removeEventListener('offset-zero:leave', store);
  }, [id]);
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
