import {
  type BrokerView,
  type ClusterView,
  OFFSETS_TOPIC,
  type PartitionView,
  type ReplicaView,
} from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMessages } from '../../i18n/context.ts';
import { type BrokerState, kitMessages } from '../../i18n/kit/index.ts';
import { Cell } from '../kit/Cell.tsx';
import { Icon, type IconName } from '../kit/Icon.tsx';
import { columnOf, type LogStripProps } from '../kit/LogStrip.tsx';
import { memo } from '../kit/memo.ts';
import { partName } from '../kit/part.ts';
import type { Columns } from './columns.ts';
import type { Extra } from './extras.ts';

const MOST_GHOSTS = 6;
const MOST_SPOKEN = 10;
const STATE_ICONS: Partial<Record<BrokerState, IconName>> = { cut: 'cut', isolated: 'cut', slow: 'wait' };
/** The states that only say what part it has in replication. */
export const ROLES: readonly BrokerState[] = ['leader', 'follower', 'waiting'];

export interface ReplicaRowProps {
  replica: ReplicaView;
  partition: PartitionView;
  view: ClusterView;
  show: readonly Extra[];
  slot: number;
  isInside: boolean;
  isReplicated: boolean;
  columns: Columns;
}

export function ghostsOf(replica: ReplicaView): ReplicaView['ghosts'] {
  return replica.ghosts.slice(-MOST_GHOSTS);
}

/** Why a broker is not running, or null if it is. */
export function troubleOf({ status, downCause }: BrokerView): BrokerState | null {
  if (status === 'running') return null;
  return status === 'down' ? (downCause ?? 'kill') : status;
}

/** The one thing about this broker that matters most to this partition now. */
export function stateOf(
  broker: BrokerView,
  replica: ReplicaView,
  { leader, adding, removing }: PartitionView,
  { links }: ClusterView,
): BrokerState {
  const trouble = troubleOf(broker);
  if (trouble) return trouble;
  if (broker.isolated) return 'isolated';
  if (leader === broker.id || replica.actsAsLeader) return 'leader';
  if (leader === null) return 'waiting';
  const link = links.find(({ link: ends }) => ends.includes(broker.id) && ends.includes(leader));
  if (link) return link.cut ? 'cut' : 'slow';
  if (removing.includes(broker.id)) return 'removing';
  return adding.includes(broker.id) ? 'adding' : 'follower';
}

export function cellsOf(
  { replica, partition, view, show }: Pick<ReplicaRowProps, 'replica' | 'partition' | 'view' | 'show'>,
  firstOffset: number,
): LogStripProps['cells'] {
  const fatesOf = (record: number): readonly string[] => view.ledger[record]?.fates ?? [];
  const isReplicated = partition.replicas.length > 1;
  const leads = partition.leader === replica.broker;
  const bases = show.includes('segments')
    ? replica.segments.map((segment) => segment.batches[0]?.entries[0]?.offset)
    : [];
  const watermark = Math.max(...partition.replicas.map(({ highWatermark }) => highWatermark));
  // A follower hears of the watermark a fetch later; hatching by its own would make committed records look unsafe.
  // Markers and a coordinator's records are in no ledger.
  const isUncommitted = (offset: number, record = -1): boolean =>
    isReplicated &&
    (leads
      ? offset >= replica.highWatermark
      : !(view.ledger[record]?.fates.includes('committed') ?? offset < watermark));
  // A commit's key is its group and partition, and a cell has room for the first.
  const groupOf = (key: string | null): string | undefined =>
    partition.topic === OFFSETS_TOPIC ? key?.split('/')[0] : undefined;
  const markers = replica.markers.map(({ offset, result }) => ({
    offset,
    recordKey: null,
    value: result.toUpperCase(),
    marker: result,
    isUncommitted: isUncommitted(offset),
  }));
  const cells = replica.cells
    .filter(({ offset }) => offset >= firstOffset)
    .map(({ offset, record, key, value, leaderEpoch, transaction }) => ({
      offset,
      recordKey: key,
      value,
      transaction: transaction?.state === 'committed' ? undefined : transaction?.state,
      isUncommitted: isUncommitted(offset, record),
      isLost: fatesOf(record).includes('lost'),
      times: (view.ledger[record]?.offsets.indexOf(offset) ?? 0) > 0 && view.ledger[record]?.offsets.length,
      isUnflushed: show.includes('disk') && offset >= replica.durableOffset,
      startsSegment: bases.includes(offset),
      note: isReplicated && show.includes('epochs') ? `e${leaderEpoch}` : groupOf(key),
    }));
  const ghosts = ghostsOf(replica).map(({ offset, record, key, value }, index) => ({
    offset,
    recordKey: key,
    value,
    isGhost: true,
    isLost: fatesOf(record).includes('lost'),
    column: columnOf(replica.logEndOffset + index, firstOffset),
  }));
  return [...[...cells, ...markers].sort((a, b) => a.offset - b.offset), ...ghosts];
}

function Log(props: ReplicaRowProps): JSX.Element {
  const { marks } = useMessages(kitMessages);
  const { replica, columns } = props;
  const { logEndOffset, ghosts } = replica;
  const inView = { ...replica, cells: replica.cells.filter(({ offset }) => columns.shown.has(offset)) };
  return (
    <div class="oz-cell-track oz-replica-log" aria-hidden="true">
      {columns.folds.map(({ from, to, at }) => {
        const count = [...replica.cells, ...replica.markers].filter(
          ({ offset }) => from <= offset && offset < to,
        ).length;
        const hasGhosts = ghosts.length > 0 && logEndOffset < to && from < logEndOffset + ghostsOf(replica).length;
        return (
          (count > 0 || hasGhosts) && (
            <span key={from} class="oz-folded" style={{ '--at': at }}>
              {count > 0 ? `+${count}` : '…'}
            </span>
          )
        );
      })}
      {cellsOf({ ...props, replica: inView }, 0).map(({ column, ...cell }) => {
        // A ghost has given up its offset, and stands after the end of the log.
        const place = column === undefined ? cell.offset : column - 1;
        return (
          columns.shown.has(place) && (
            <span
              key={`${cell.offset} ${cell.value} ${cell.isGhost}`}
              class="oz-slot"
              style={{ '--at': columns.at(place) }}
            >
              <Cell
                {...cell}
                mark={
                  cell.isLost ? marks.lost : cell.times ? marks.duplicate : cell.transaction && marks[cell.transaction]
                }
              />
            </span>
          )
        );
      })}
      {ghosts.length === 0 && columns.shown.has(logEndOffset) && (
        <span key={logEndOffset} class="oz-slot oz-log-end" style={{ '--at': columns.at(logEndOffset) }}>
          {logEndOffset}
        </span>
      )}
    </div>
  );
}

export const ReplicaRow = memo((props: ReplicaRowProps): JSX.Element | null => {
  const messages = useMessages(kitMessages);
  const { replica, partition, view, slot, isInside, isReplicated } = props;
  const broker = view.brokers.find(({ id }) => id === replica.broker);
  if (!broker) return null;
  const state = stateOf(broker, replica, partition, view);
  const isDown = broker.status === 'down';
  const icon = isDown ? 'cross' : STATE_ICONS[state];
  const leads = isReplicated && (partition.leader === broker.id || replica.actsAsLeader);
  const spoken = cellsOf({ ...props, replica: { ...replica, cells: replica.cells.slice(-MOST_SPOKEN) } }, 0);
  const summary = messages.replicaSummary({
    isInIsr: isReplicated ? isInside : null,
    values: spoken
      .slice(-MOST_SPOKEN - MOST_GHOSTS)
      .flatMap(({ offset, value, isLost, times, isGhost, transaction }) => {
        if (isLost) return `${value} (${messages.fates.lost})`;
        const remark = times ? messages.marks.duplicate : transaction && messages.fates[transaction];
        return isGhost ? [] : `${offset}: ${value}${remark ? ` (${remark})` : ''}`;
      }),
    watermark: leads ? replica.highWatermark : null,
  });
  return (
    <div
      class="oz-replica"
      data-broker={broker.id}
      data-part={partName('broker', broker.id) + (isReplicated && isInside ? ' isr' : '')}
      data-state={state}
      data-inside={isInside}
      style={{ '--slot': slot }}
    >
      <div
        class="oz-broker"
        data-anchor={`broker:${broker.id}/${partition.id}`}
        data-down={isDown ? '' : undefined}
        data-leads={leads ? '' : undefined}
      >
        <strong>
          {messages.broker(broker.id)}
          {leads && <Icon name="crown" />}
        </strong>
        {!isReplicated && <code>{partition.id}</code>}
        {(isReplicated || !ROLES.includes(state)) && (
          <span>
            {icon && <Icon name={icon} />}
            {messages.brokerStates[state]}
          </span>
        )}
        {partition.elr.includes(broker.id) && isReplicated && !props.show.includes('basics') ? (
          <em>ELR</em>
        ) : (
          broker.rack !== null && <em>{broker.rack}</em>
        )}
      </div>
      <span class="oz-hidden">{summary}</span>
      <Log {...props} />
    </div>
  );
});
