import type { BrokerView, ClusterView, PartitionView, ReplicaView } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMessages } from '../../i18n/context.ts';
import { type BrokerState, kitMessages } from '../../i18n/kit/index.ts';
import { Icon } from '../kit/Icon.tsx';
import { columnOf, LogStrip, type LogStripProps } from '../kit/LogStrip.tsx';
import { memo } from '../kit/memo.ts';
import { partName } from '../kit/part.ts';
import type { Extra } from './extras.ts';

const MOST_GHOSTS = 6;

export interface ReplicaRowProps {
  replica: ReplicaView;
  partition: PartitionView;
  view: ClusterView;
  show: readonly Extra[];
  slot: number;
  isInside: boolean;
  firstOffset: number;
  columns: number;
}

export function ghostsOf(replica: ReplicaView): ReplicaView['ghosts'] {
  return replica.ghosts.slice(-MOST_GHOSTS);
}

/** The one thing about this broker that matters most to this partition now. */
export function stateOf(
  broker: BrokerView,
  replica: ReplicaView,
  { leader }: PartitionView,
  { links }: ClusterView,
): BrokerState {
  if (broker.status !== 'running') return broker.status === 'down' ? (broker.downCause ?? 'kill') : broker.status;
  if (broker.isolated) return 'isolated';
  if (leader === broker.id || replica.actsAsLeader) return 'leader';
  if (leader === null) return 'waiting';
  const link = links.find(({ link: ends }) => ends.includes(broker.id) && ends.includes(leader));
  if (link) return link.cut ? 'cut' : 'slow';
  return 'follower';
}

export function cellsOf(
  { replica, partition, view, show }: Pick<ReplicaRowProps, 'replica' | 'partition' | 'view' | 'show'>,
  firstOffset: number,
): LogStripProps['cells'] {
  const fatesOf = (record: number): readonly string[] => view.ledger[record]?.fates ?? [];
  const leads = partition.leader === replica.broker;
  const bases = show.includes('segments')
    ? replica.segments.map((segment) => segment.batches[0]?.entries[0]?.offset)
    : [];
  const cells = replica.cells
    .filter(({ offset }) => offset >= firstOffset)
    .map(({ offset, record, key, value, leaderEpoch }) => ({
      offset,
      recordKey: key,
      value,
      // A follower hears of the watermark a fetch later; hatching by its own would make committed records look unsafe.
      isUncommitted: leads ? offset >= replica.highWatermark : !fatesOf(record).includes('committed'),
      isLost: fatesOf(record).includes('lost'),
      isUnflushed: show.includes('disk') && offset >= replica.durableOffset,
      startsSegment: bases.includes(offset),
      note: show.includes('epochs') ? `e${leaderEpoch}` : undefined,
    }));
  const ghosts = ghostsOf(replica).map(({ offset, record, key, value }, index) => ({
    offset,
    recordKey: key,
    value,
    isGhost: true,
    isLost: fatesOf(record).includes('lost'),
    column: columnOf(replica.logEndOffset + index, firstOffset),
  }));
  return [...cells, ...ghosts];
}

export const ReplicaRow = memo((props: ReplicaRowProps): JSX.Element | null => {
  const messages = useMessages(kitMessages);
  const { replica, partition, view, slot, isInside, firstOffset, columns } = props;
  const broker = view.brokers.find(({ id }) => id === replica.broker);
  if (!broker) return null;
  const state = stateOf(broker, replica, partition, view);
  const isReplicated = partition.replicas.length > 1;
  const leads = isReplicated && (partition.leader === broker.id || replica.actsAsLeader);
  const cells = cellsOf(props, firstOffset);
  const summary = messages.replicaSummary({
    isInIsr: isReplicated ? isInside : null,
    values: replica.cells.slice(-10).map(({ offset, value }) => `${offset}: ${value}`),
    watermark: leads ? replica.highWatermark : null,
  });
  return (
    <div
      class="oz-replica"
      data-broker={broker.id}
      data-part={partName('broker', broker.id)}
      data-state={state}
      data-inside={isInside}
      style={{ '--slot': slot }}
    >
      <div class="oz-broker" data-down={broker.status === 'down' ? '' : undefined} data-leads={leads ? '' : undefined}>
        <strong>
          {messages.broker(broker.id)}
          {leads && <Icon name="crown" />}
        </strong>
        <span>
          {state === 'cut' && <Icon name="cut" />}
          {(isReplicated || state !== 'leader') && messages.brokerStates[state]}
        </span>
        {partition.elr.includes(broker.id) && isReplicated ? (
          <em>ELR</em>
        ) : (
          broker.rack !== null && <em>{broker.rack}</em>
        )}
      </div>
      <span class="oz-hidden">{summary}</span>
      <div class="oz-replica-log" aria-hidden="true">
        <LogStrip
          cells={cells}
          firstOffset={firstOffset}
          columns={columns}
          watermark={leads ? replica.highWatermark : null}
        >
          <i
            class="oz-log-end"
            data-anchor={`broker:${broker.id}/${partition.id}`}
            style={{ gridColumn: columnOf(replica.logEndOffset, firstOffset) }}
          >
            {replica.ghosts.length === 0 && replica.logEndOffset}
          </i>
        </LogStrip>
      </div>
    </div>
  );
});
