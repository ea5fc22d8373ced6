import type { BrokerView, PartitionView, ReplicaView } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMessages } from '../../../i18n/context.ts';
import { kitMessages } from '../../../i18n/kit/index.ts';
import { Icon } from '../../kit/Icon.tsx';
import { LogStrip } from '../../kit/LogStrip.tsx';
import { StableLine } from '../../kit/StableLine.tsx';
import { windowOf } from '../../stage/Partition.tsx';
import { cellsOf, stateOf } from '../../stage/ReplicaRow.tsx';
import type { BoardParts } from './layout.ts';
import './replica.css';

const MOST_COLUMNS = { alone: 24, beside: 12 };
/** More would push the log itself out of its cell. The tab of logs has room for them. */
const MOST_GHOSTS = 2;

export function PartitionRow({ partition, ...parts }: BoardParts & { partition: PartitionView }): JSX.Element {
  const messages = useMessages(kitMessages);
  const { view, brokers, inspect } = parts;
  const { id, isr, minIsr, leader, replicas } = partition;
  const isShort = leader === null || view.health.underMinIsr.includes(id);
  return (
    <div class="oz-pg-row oz-pg-partition" data-partition={id} data-leader={leader ?? 'none'}>
      <button
        type="button"
        class="oz-pg-row-head"
        title={id}
        aria-haspopup="dialog"
        onClick={inspect({ kind: 'partition', name: id })}
      >
        <code>
          <span>{partition.topic}</span>-{partition.index}
        </code>{' '}
        <small data-short={isShort ? '' : undefined}>
          {leader === null ? messages.noLeader : messages.isrSize(isr.length, minIsr)}
        </small>
      </button>
      {brokers.map((broker, column) => {
        const replica = replicas.find((held) => held.broker === broker.id);
        return replica && <Replica key={broker.id} {...parts} {...{ partition, replica, broker, column }} />;
      })}
    </div>
  );
}

interface ReplicaProps extends BoardParts {
  partition: PartitionView;
  replica: ReplicaView;
  broker: BrokerView;
  column: number;
}

/** A click on it is a click on its broker. The keyboard has the broker's own button, so this is no tab stop. */
function Replica({ view, brokers, inspect, partition, replica, broker, column }: ReplicaProps): JSX.Element {
  const messages = useMessages(kitMessages);
  const leads = partition.leader === broker.id || replica.actsAsLeader;
  const isInIsr = partition.isr.includes(broker.id);
  const state = messages.brokerStates[stateOf(broker, replica, partition, view)];
  const watermark = leads ? replica.highWatermark : null;
  const drawn = { ...replica, ghosts: replica.ghosts.slice(-MOST_GHOSTS) };
  const whole = windowOf({ ...partition, replicas: [drawn] });
  const columns = Math.min(whole.columns, brokers.length === 1 ? MOST_COLUMNS.alone : MOST_COLUMNS.beside);
  const firstOffset = whole.firstOffset + whole.columns - columns;
  const leaderEnd = partition.replicas.find((other) => other.broker === partition.leader)?.logEndOffset ?? 0;
  // Every follower is one record behind for a moment, which would only flicker.
  const behind = leaderEnd - replica.logEndOffset;
  const values = replica.cells.slice(-3).map(({ offset, value }) => `${offset}: ${value}`);
  return (
    <button
      type="button"
      class="oz-pg-replica"
      tabIndex={-1}
      data-anchor={`broker:${broker.id}/${partition.id}`}
      data-isr={isInIsr ? '' : undefined}
      data-leads={leads ? '' : undefined}
      data-down={broker.status === 'down' ? '' : undefined}
      style={{ gridColumn: column + 2 }}
      onClick={inspect({ kind: 'broker', id: broker.id })}
    >
      <span class="oz-hidden">
        {messages.broker(broker.id)}: {state}. {messages.replicaSummary({ isInIsr, values, watermark })}
      </span>
      <span class="oz-pg-replica-parts" aria-hidden="true">
        <span class="oz-pg-replica-role">
          {leads && <Icon name="crown" />}
          {partition.elr.includes(broker.id) && <em>ELR</em>}
          <span>{state}</span>
          <b>
            {replica.logEndOffset}
            {behind > 1 && <small> −{behind}</small>}
          </b>
        </span>
        <span class="oz-pg-tail">
          <LogStrip
            cells={cellsOf({ replica: drawn, partition, view, show: [] }, firstOffset)}
            firstOffset={firstOffset}
            columns={columns}
            watermark={watermark}
          >
            {leads && replica.lastStableOffset < replica.highWatermark && (
              <StableLine offset={replica.lastStableOffset} firstOffset={firstOffset} />
            )}
          </LogStrip>
        </span>
      </span>
    </button>
  );
}
