import type { JSX } from 'preact';
import { useMessages } from '../../i18n/context.ts';
import { segmentsMessages } from '../../i18n/segments/index.ts';
import { firstLog } from '../disk/first-log.ts';
import type { DrawnRun, View } from '../stage/view.ts';
import { IndexedFile } from './IndexedFile.tsx';

/** The first segment's index, growing beside its log. */
function SparseIndex({ view }: DrawnRun): JSX.Element | null {
  const messages = useMessages(segmentsMessages).lookup;
  const segment = firstLog(view)?.replica.segments[0];
  if (!segment) return null;
  return (
    <div class="oz-store">
      <p class="oz-store-head">
        <strong>{messages.batches(segment.batches.length)}</strong>
        <strong>{messages.indexed(segment.index.offsets.length)}</strong>
      </p>
      <IndexedFile segment={segment} />
    </div>
  );
}

export const view: View = { Run: SparseIndex };
