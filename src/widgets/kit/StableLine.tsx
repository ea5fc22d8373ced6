import type { JSX } from 'preact';
import { columnOf } from './LogStrip.tsx';

/** The last stable offset, as a child of a `LogStrip`. */
export function StableLine({ offset, firstOffset }: { offset: number; firstOffset: number }): JSX.Element {
  return (
    <span class="oz-watermark" data-stable data-part="lso" style={{ gridColumn: columnOf(offset, firstOffset) }}>
      <span>LSO {offset}</span>
    </span>
  );
}
