import type { JSX } from 'preact';
import { useMessages } from '../../i18n/context.ts';
import { splitterMessages } from '../../i18n/splitter/index.ts';
import { partName } from '../kit/part.ts';
import type { DrawnRun, View } from '../stage/view.ts';
import { PartitionRow } from './PartitionRow.tsx';

/** Who has a partition to read, and how far the work has got. */
function Workers({ view }: DrawnRun): JSX.Element {
  const messages = useMessages(splitterMessages);
  const done = view.ledger.filter(({ fates }) => fates.includes('read')).length;
  const isDealt = view.consumers.some(({ positions }) => positions.length > 0);
  return (
    <div class="oz-partition-rows oz-workers">
      <div class="oz-partitions-point">
        <ul>
          {view.consumers.map(({ name, positions }) => {
            const isIdle = isDealt && positions.length === 0;
            return (
              <li key={name} data-part={partName('consumer', name)} data-idle={isIdle ? '' : undefined}>
                <code>{name}</code> {isIdle ? messages.idle : positions.map(({ index }) => `P${index}`).join(' ')}
              </li>
            );
          })}
        </ul>
        <span>
          <small>{messages.done}</small>{' '}
          <b>{view.ledger.length > 0 ? messages.outOf(done, view.ledger.length) : '—'}</b>
        </span>
      </div>
      {view.partitions.map((partition) => (
        <PartitionRow key={partition.id} partition={partition} view={view} hasReaders />
      ))}
    </div>
  );
}

export const view: View = { Run: Workers };
