import type { ClusterView, PartitionView } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { useMessages } from '../../i18n/context.ts';
import { kitMessages } from '../../i18n/kit/index.ts';
import { useAfterLayout } from '../kit/after-layout.ts';
import { columnOf, LogStrip } from '../kit/LogStrip.tsx';
import { memo } from '../kit/memo.ts';
import { partName } from '../kit/part.ts';
import type { Extra } from './extras.ts';
import { ghostsOf, ReplicaRow } from './ReplicaRow.tsx';

const MOST_COLUMNS = 60;

export interface PartitionProps {
  partition: PartitionView;
  view: ClusterView;
  show: readonly Extra[];
}

/** The columns that the replicas share, with one to spare for the watermark and the next record. */
export function windowOf({ replicas }: PartitionView): { firstOffset: number; columns: number } {
  const end = Math.max(...replicas.map((replica) => replica.logEndOffset + ghostsOf(replica).length));
  const start = Math.min(...replicas.map((replica) => replica.segments[0]?.baseOffset ?? 0));
  const firstOffset = Math.max(start, end - MOST_COLUMNS);
  return { firstOffset, columns: end - firstOffset + 1 };
}

/** One partition. The ISR is an enclosure: its members come first, and a replica that leaves slides out below. */
export const Partition = memo(({ partition, view, show }: PartitionProps): JSX.Element => {
  const messages = useMessages(kitMessages);
  const { id, replicas, isr, minIsr, leader, leaderEpoch } = partition;
  const isReplicated = replicas.length > 1;
  const isInside = (broker: number): boolean => !isReplicated || isr.includes(broker);
  const order = [...replicas].sort((a, b) => Number(isInside(b.broker)) - Number(isInside(a.broker)));
  const window = windowOf(partition);
  const isUnderMinimum = view.health.underMinIsr.includes(id);
  const scroller = useRef<HTMLElement>(null);
  useAfterLayout(scroller, (element) => element.scrollTo({ left: element.scrollWidth }), [window.columns]);
  const layout = { '--rows': replicas.length, '--inside': isr.length, '--columns': window.columns };
  return (
    <div
      class="oz-partition"
      data-partition={id}
      data-part={partName('partition', id)}
      data-leader={leader ?? 'none'}
      data-replicated={isReplicated ? '' : undefined}
      style={layout}
    >
      <div class="oz-partition-head">
        <code>{id}</code>
        {show.includes('epochs') && <span class="oz-chip">{messages.epoch(leaderEpoch)}</span>}
        {leader === null && (
          <span class="oz-chip" data-tone="bad">
            {messages.noLeader}
          </span>
        )}
        {isReplicated && (
          <span class="oz-isr-label" data-part="isr" data-short={isUnderMinimum || leader === null ? '' : undefined}>
            {messages.isrSize(isr.length, minIsr)}
          </span>
        )}
      </div>
      <div class="oz-partition-body">
        {isReplicated && <div class="oz-isr" data-part="isr" data-empty={isr.length === 0 ? '' : undefined} />}
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
        <figure class="oz-replicas" ref={scroller} tabIndex={0} aria-label={id}>
          <div class="oz-replica-rows">
            {replicas.map((replica) => (
              <ReplicaRow
                key={replica.broker}
                replica={replica}
                partition={partition}
                view={view}
                show={show}
                slot={order.indexOf(replica)}
                isInside={isInside(replica.broker)}
                {...window}
              />
            ))}
          </div>
          {view.consumers.some(({ topic }) => topic === partition.topic) && (
            <Positions partition={partition} view={view} {...window} />
          )}
        </figure>
      </div>
    </div>
  );
});

interface PositionsProps extends Omit<PartitionProps, 'show'> {
  firstOffset: number;
  columns: number;
}

/** Under the log, a pointer to the next offset that each consumer will read. */
function Positions({ partition, view, firstOffset, columns }: PositionsProps): JSX.Element {
  const messages = useMessages(kitMessages);
  const namesInColumn = new Map<number, string[]>();
  for (const { name, positions } of view.consumers) {
    const offset = positions.find((position) => position.partition === partition.id)?.offset;
    if (offset == null) continue;
    const column = Math.min(columnOf(offset, firstOffset), columns);
    namesInColumn.set(column, [...(namesInColumn.get(column) ?? []), name]);
  }
  return (
    <div class="oz-positions">
      <LogStrip cells={[]} firstOffset={firstOffset} columns={columns}>
        {[...namesInColumn].map(([column, names]) => (
          <span key={column} style={{ gridColumn: column }} title={messages.position(names.join(', '))}>
            ▲{names.join(',')}
          </span>
        ))}
      </LogStrip>
    </div>
  );
}
