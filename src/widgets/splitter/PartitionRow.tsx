import type { CellView, ClusterView, PartitionView } from '@offset-zero/sim';
import type { ComponentChildren, JSX } from 'preact';
import { useMessages } from '../../i18n/context.ts';
import { splitterMessages } from '../../i18n/splitter/index.ts';
import { Cell } from '../kit/Cell.tsx';
import { Icon } from '../kit/Icon.tsx';
import { partName } from '../kit/part.ts';

const MOST_CELLS = 6;

/** These pictures show one log for each partition: the leader's, or with no leader the first replica's. */
export function logOf({ replicas, leader }: PartitionView): { broker: number | null; cells: CellView[] } {
  return replicas.find(({ broker }) => broker === leader) ?? replicas[0] ?? { broker: null, cells: [] };
}

/** A number is enough until there is a second topic. */
export function labelOf({ id, index, topic }: PartitionView, { partitions }: ClusterView): string {
  return partitions.every((other) => other.topic === topic) ? `P${index}` : id;
}

interface PartitionRowProps {
  partition: PartitionView;
  view: ClusterView;
  /** Ticks off what has been read, and names the readers. */
  hasReaders?: boolean;
  children?: ComponentChildren;
}

/** One partition on one line: its name and its newest records. */
export function PartitionRow({ partition, view, hasReaders, children }: PartitionRowProps): JSX.Element {
  const messages = useMessages(splitterMessages);
  const { cells } = logOf(partition);
  const readers = view.consumers.filter(({ positions }) => positions.some((at) => at.partition === partition.id));
  return (
    <div class="oz-partition-row" data-part={partName('partition', partition.id)}>
      <b aria-hidden="true">{labelOf(partition, view)}</b>
      {cells.length > MOST_CELLS && <small>+{cells.length - MOST_CELLS}</small>}
      <ol aria-label={messages.partition(partition.index)}>
        {cells.slice(-MOST_CELLS).map(({ record, offset, key, value }) => (
          <li key={offset} data-part={partName('key', key ?? 'null')}>
            <Cell offset={offset} recordKey={key} value={value} />
            {hasReaders && view.ledger[record]?.fates.includes('read') && (
              <span class="oz-partition-read" role="img" aria-label={messages.read}>
                <Icon name="check" />
              </span>
            )}
          </li>
        ))}
      </ol>
      {hasReaders &&
        readers.map(({ name }) => (
          <span key={name} class="oz-chip">
            {name}
          </span>
        ))}
      {children}
    </div>
  );
}
