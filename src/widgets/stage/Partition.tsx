import type { ClusterView, PartitionId, PartitionView } from '@offset-zero/sim';
import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useMessages } from '../../i18n/context.ts';
import { kitMessages } from '../../i18n/kit/index.ts';
import { useAfterLayout } from '../kit/after-layout.ts';
import { memo } from '../kit/memo.ts';
import { partName } from '../kit/part.ts';
import { Bookmarks, bookmarksOn } from './Bookmarks.tsx';
import { type Columns, columnsFor } from './columns.ts';
import type { Extra } from './extras.ts';
import { ghostsOf, ReplicaRow } from './ReplicaRow.tsx';

const MOST_COLUMNS = 60;
/** What a phone holds. The server draws that many, since it can't measure. */
const FIRST_CAPACITY = 5;

export interface PartitionProps {
  id: PartitionId;
  /** How many replicas to leave room for. */
  rows: number;
  view: ClusterView;
  show: readonly Extra[];
  scrolls: boolean;
}

function extentOf({ replicas }: PartitionView): [start: number, end: number] {
  return [
    Math.min(...replicas.map((replica) => replica.segments[0]?.baseOffset ?? 0)),
    Math.max(...replicas.map((replica) => replica.logEndOffset + ghostsOf(replica).length)),
  ];
}

/** The columns that the replicas share, with one to spare for the watermark and the next record. */
export function windowOf(partition: PartitionView): { firstOffset: number; columns: number } {
  const [start, end] = extentOf(partition);
  const firstOffset = Math.max(start, end - MOST_COLUMNS);
  return { firstOffset, columns: end - firstOffset + 1 };
}

/** A long log keeps in view the end of every replica, then what was lost or doubled, then what readers will get next. */
export function columnsOf(partition: PartitionView, view: ClusterView, capacity: number): Columns {
  const replicas = partition.replicas.toSorted(
    (a, b) => Number(b.broker === partition.leader) - Number(a.broker === partition.leader),
  );
  const wanted = [
    ...replicas.map(({ cells, logEndOffset }) => cells.at(-1)?.offset ?? logEndOffset),
    ...replicas.flatMap(({ markers, lastStableOffset, highWatermark }) =>
      lastStableOffset < highWatermark ? lastStableOffset : (markers.at(-1)?.offset ?? []),
    ),
    ...replicas.flatMap(({ ghosts, logEndOffset }) => (ghosts.length > 0 ? [logEndOffset] : [])),
    ...replicas.flatMap(({ cells }) => {
      const harmed = cells.findLast(({ record }) => ['lost', 'duplicated'].includes(view.ledger[record]?.fate ?? ''));
      return harmed ? [harmed.offset, ...(view.ledger[harmed.record]?.offsets ?? [])] : [];
    }),
    ...bookmarksOn(partition, view).flatMap(({ offset }) => offset ?? []),
  ];
  return columnsFor(...extentOf(partition), wanted, capacity);
}

/** How many cells fit a row. The styles decide a cell's width, and `ruler` is one cell wide. */
function useCapacity(ruler: RefObject<HTMLElement>): number {
  const [capacity, setCapacity] = useState(FIRST_CAPACITY);
  useLayoutEffect(() => {
    const [cell, track] = [ruler.current, ruler.current?.parentElement];
    if (!cell || !track) return;
    const observer = new ResizeObserver(() => {
      const cells = track.getBoundingClientRect().width / cell.getBoundingClientRect().width;
      // Down to half a cell, which is a fold's width, with an allowance for rounding.
      if (cells > 0) setCapacity(Math.max(2, Math.floor(cells * 2 + 0.02) / 2));
    });
    for (const element of [cell, track]) observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return capacity;
}

function Head({
  partition,
  view,
  show,
}: { partition: PartitionView } & Pick<PartitionProps, 'view' | 'show'>): JSX.Element {
  const messages = useMessages(kitMessages);
  const { id, topic, index, isr, minIsr, leader, leaderEpoch } = partition;
  const lost = view.ledger.filter(
    (entry) => entry.fate === 'lost' && entry.topic === topic && entry.partition === index,
  );
  return (
    <div class="oz-partition-head">
      <code>{id}</code>
      {show.includes('epochs') && <span class="oz-chip">{messages.epoch(leaderEpoch)}</span>}
      {(leader === null || lost.length > 0) && (
        <span class="oz-chip" data-tone="bad">
          {leader === null ? messages.noLeader : messages.lostCount(lost.length)}
        </span>
      )}
      <span
        class="oz-isr-label"
        data-part="isr"
        data-short={view.health.underMinIsr.includes(id) || leader === null ? '' : undefined}
      >
        {show.includes('before-acks') ? 'ISR' : messages.isrSize(isr.length, minIsr)}
      </span>
    </div>
  );
}

/** One partition. The ISR is an enclosure: its members come first, and a replica that leaves slides out below. */
export const Partition = memo(({ id, rows, view, show, scrolls }: PartitionProps): JSX.Element => {
  const messages = useMessages(kitMessages);
  const ruler = useRef<HTMLElement>(null);
  const capacity = useCapacity(ruler);
  // One that a later step adds has its place kept.
  const partition = view.partitions.find((each) => each.id === id);
  const { replicas = [], isr = [], leader = null } = partition ?? {};
  const slots = Math.max(rows, replicas.length);
  const isKafkas = id.startsWith('__');
  // The names of Kafka's own topics are too long for a broker's badge, and need the heading that a replicated partition has.
  const isReplicated = slots > 1 || isKafkas;
  const isInside = (broker: number): boolean => !isReplicated || isr.includes(broker);
  const order = replicas.toSorted((a, b) => Number(isInside(b.broker)) - Number(isInside(a.broker)));
  const columns = partition && columnsOf(partition, view, scrolls ? MOST_COLUMNS : capacity);
  const leading = replicas.find(({ broker }) => broker === leader);
  const watermark = isReplicated ? leading?.highWatermark : undefined;
  // Kafka's own topics have no reader to hold back.
  const hasStableLine = view.transactions.length > 0 && !isKafkas;
  const scroller = useRef<HTMLElement>(null);
  // Only as far as leaves the end of the shortest log in view.
  const passed = scrolls && columns ? columns.at(Math.min(...replicas.map((replica) => replica.logEndOffset))) - 2 : 0;
  useAfterLayout(
    scroller,
    (element) => scrolls && element.scrollTo({ left: passed * (ruler.current?.offsetWidth ?? 0) }),
    [passed],
  );
  const topic = id.slice(0, id.lastIndexOf('-'));
  return (
    <div
      class="oz-partition"
      data-partition={partition && id}
      data-part={partName('partition', id)}
      data-leader={leader ?? 'none'}
      data-replicated={isReplicated ? '' : undefined}
      data-stable={hasStableLine ? '' : undefined}
      style={{ '--rows': slots, '--inside': isr.length, '--columns': columns?.width }}
    >
      {isReplicated &&
        (partition ? <Head partition={partition} view={view} show={show} /> : <div class="oz-partition-head" />)}
      <figure
        class="oz-replicas"
        ref={scroller}
        data-scrolls={scrolls ? '' : undefined}
        tabIndex={scrolls ? 0 : undefined}
        aria-label={id}
      >
        <div class="oz-replica-rows">
          {partition && isReplicated && (
            <div class="oz-isr" data-part="isr" data-empty={isr.length === 0 ? '' : undefined} />
          )}
          {columns &&
            replicas.map((replica) => (
              <ReplicaRow
                key={replica.broker}
                {...{ replica, partition, view, show, columns, isReplicated }}
                slot={order.indexOf(replica)}
                isInside={isInside(replica.broker)}
              />
            ))}
          <div class="oz-cell-track oz-over-rows" aria-hidden="true">
            <i class="oz-cell-ruler" ref={ruler} />
            {columns && watermark !== undefined && (
              <span class="oz-high-watermark" data-part="watermark" style={{ '--at': columns.at(watermark) }}>
                <span>
                  {messages.watermark} <b>{watermark}</b>
                </span>
              </span>
            )}
            {columns && leading && hasStableLine && (
              <span class="oz-stable-offset" data-part="lso" style={{ '--at': columns.at(leading.lastStableOffset) }}>
                <span>
                  LSO <b>{leading.lastStableOffset}</b>
                </span>
              </span>
            )}
          </div>
        </div>
        <Bookmarks partition={partition ?? { id, topic }} view={view} columns={columns} />
      </figure>
    </div>
  );
});
