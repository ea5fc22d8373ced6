import type { JSX } from 'preact';
import { useMessages } from '../../i18n/context.ts';
import { splitterMessages } from '../../i18n/splitter/index.ts';
import type { DrawnRun, View } from '../stage/view.ts';
import { logOf, PartitionRow } from './PartitionRow.tsx';

const MOST_FULL_ROWS = 3;

/** How the records are shared out between the partitions. */
function Shares({ view }: DrawnRun): JSX.Element {
  const messages = useMessages(splitterMessages);
  const sizes = view.partitions.map((partition) => logOf(partition).cells.length);
  const total = sizes.reduce((sum, size) => sum + size, 0);
  return (
    <div class="oz-partition-rows oz-shares" data-dense={sizes.length > MOST_FULL_ROWS ? '' : undefined}>
      <p class="oz-partitions-point">
        {messages.fullest} <b>{total > 0 ? messages.outOf(Math.max(...sizes), total) : '—'}</b>
      </p>
      {view.partitions.map((partition) => (
        <PartitionRow key={partition.id} partition={partition} view={view} />
      ))}
    </div>
  );
}

export const view: View = { Run: Shares };
