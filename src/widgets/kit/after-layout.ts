import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

/**
 * For measuring and scrolling after a change. A new resize observer is called once, between the browser's own layout
 * and the paint, so the work shows in the same frame and forces no layout of its own, as a layout effect would.
 */
export function useAfterLayout(
  ref: RefObject<HTMLElement>,
  work: (element: HTMLElement) => void,
  changes: readonly unknown[],
): void {
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => {
      observer.disconnect();
      if (ref.current) work(ref.current);
    });
    // Not the element itself: a parent's ref is not yet set when its child is first drawn.
    observer.observe(document.body);
    return () => observer.disconnect();
  }, changes);
}
