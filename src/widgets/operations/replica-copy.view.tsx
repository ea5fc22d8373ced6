import type { ClusterView, PartitionView, ReplicaView } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMessages } from '../../i18n/context.ts';
import { operationsMessages } from '../../i18n/operations/index.ts';
import { Cell } from '../kit/Cell.tsx';
import { Icon } from '../kit/Icon.tsx';
import { partName } from '../kit/part.ts';
import { factsSoFar } from '../player/playback.ts';
import type { Lane, View } from '../stage/view.ts';

/** A longer log is a bar, since a phone has no room for its cells. */
const MOST_CELLS = 10;
const FEWEST_COLUMNS = 4;
const MOST_PARTITIONS = 2;
const MOST_TALL_ROWS = 5;

type Role = keyof (typeof operationsMessages.ru)['roles'];

function roleOf({ broker: id, logEndOffset }: ReplicaView, { leader, isr, elr }: PartitionView, goal: number): Role {
  if (id === leader) return 'leader';
  if (isr.includes(id)) return 'synced';
  if (elr.includes(id)) return 'eligible';
  return logEndOffset < goal ? 'copying' : 'outside';
}

interface LogProps {
  replica: ReplicaView;
  view: ClusterView;
  columns: number;
  /** Where the leader's log ends. What lies between is still to be copied. */
  goal: number;
}

function Log({ replica: { cells, ghosts, logStartOffset, logEndOffset }, view, columns, goal }: LogProps): JSX.Element {
  const lost = ghosts.filter(({ record }) => view.ledger[record]?.fates.includes('lost'));
  return (
    <>
      {goal > logEndOffset && <u style={{ '--at': logEndOffset / columns, '--to': goal / columns }} />}
      {columns > MOST_CELLS ? (
        <i style={{ '--at': logStartOffset / columns, '--to': logEndOffset / columns }} />
      ) : (
        [...lost, ...cells].map((cell) => (
          <Cell
            key={`${cell.offset} ${cell.record}`}
            recordKey={cell.key}
            value={cell.value}
            isLost={view.ledger[cell.record]?.fates.includes('lost')}
            column={cell.offset + 1}
          />
        ))
      )}
    </>
  );
}

function Writes({ view, partition }: { view: ClusterView; partition: PartitionView }): JSX.Element {
  const messages = useMessages(operationsMessages);
  const entries = view.ledger.filter((entry) => `${entry.topic}-${entry.partition}` === partition.id);
  const counts = {
    acked: entries.filter(({ result }) => result === 'acked').length,
    failed: entries.filter(({ result }) => result === 'failed').length,
    lost: entries.filter(({ fates }) => fates.includes('lost')).length,
  };
  return (
    <p class="oz-moving-figures" data-part="writes">
      {(['acked', 'failed', 'lost'] as const).map((name) => (
        <span key={name} data-figure={name} data-some={counts[name] > 0 || undefined}>
          {messages.writes[name]} <b>{counts[name]}</b>
        </span>
      ))}
    </p>
  );
}

/** One partition on every broker of the cluster. */
function Copies({ player, view, label, show, partition }: Lane & { partition: PartitionView }): JSX.Element {
  const messages = useMessages(operationsMessages);
  const { facts } = player.$timeline.get();
  const hasMinimum = !show.includes('before-acks');
  const { id, replicas, leader, isr, minIsr, adding, removing } = partition;
  const columns = facts.reduce(
    (most, fact) =>
      fact.type === 'appended' && fact.partition === id ? Math.max(most, fact.offset + fact.records.length) : most,
    FEWEST_COLUMNS,
  );
  const goal = replicas.find(({ broker }) => broker === leader)?.logEndOffset ?? 0;
  const deleted = factsSoFar(player, view).flatMap((fact) =>
    fact.type === 'replica-deleted' && fact.partition === id ? fact.broker : [],
  );
  return (
    <>
      <p class="oz-moving-figures">
        {label || view.partitions.length > 1 ? (
          <strong>{label ?? id}</strong>
        ) : (
          <span data-figure="replicas">
            {messages.replicas} <b>{replicas.map(({ broker }) => broker).join(',')}</b>
          </span>
        )}
        <span data-figure="isr" data-short={(hasMinimum && isr.length < minIsr) || undefined}>
          {messages.inIsr} <b>{isr.length}</b>
          {hasMinimum && (
            <>
              {' '}
              · min ISR <b>{minIsr}</b>
            </>
          )}
        </span>
      </p>
      {view.brokers.map((broker) => {
        const replica = replicas.find((one) => one.broker === broker.id);
        const absence = deleted.includes(broker.id) ? 'deleted' : 'none';
        const role = broker.status === 'down' ? 'down' : replica ? roleOf(replica, partition, goal) : absence;
        const change = adding.includes(broker.id) ? 'adding' : removing.includes(broker.id) ? 'removing' : undefined;
        return (
          <div
            key={broker.id}
            class="oz-moving-row"
            data-role={role}
            data-isr={isr.includes(broker.id) || undefined}
            data-part={partName('broker', broker.id)}
          >
            <p>
              <b>{messages.broker(broker.id)}</b>{' '}
              <span>
                {role === 'leader' && <Icon name="crown" />}
                {messages.roles[role]}
                {role === 'copying' && replica && ` ${Math.floor((100 * replica.logEndOffset) / goal)}%`}
              </span>{' '}
              {change && <em data-change={change}>{messages[change]}</em>}
            </p>
            <div style={{ '--columns': Math.min(columns, MOST_CELLS) }}>
              {replica && <Log replica={replica} view={view} columns={columns} goal={goal} />}
            </div>
          </div>
        );
      })}
      <Writes view={view} partition={partition} />
    </>
  );
}

/** Those that are reassigned, or else all. */
function partitionsOf({ player, view }: Lane): PartitionView[] {
  const { facts } = player.$timeline.get();
  const moved = new Set(facts.flatMap((fact) => (fact.type === 'reassignment-started' ? fact.partition : [])));
  return view.partitions.filter(({ id }) => moved.size === 0 || moved.has(id));
}

function ReplicaCopy({ lanes }: { lanes: Lane[] }): JSX.Element {
  const blocks = lanes.flatMap((lane, index) =>
    partitionsOf(lane)
      .slice(0, lanes.length > 1 ? 1 : MOST_PARTITIONS)
      .map((partition) => ({ lane, partition, parts: `lane:${index} ${partName('partition', partition.id)}` })),
  );
  return (
    <div
      class="oz-moving"
      data-compact={blocks.length * (lanes[0]?.view.brokers.length ?? 0) > MOST_TALL_ROWS || undefined}
    >
      {blocks.map(({ lane, partition, parts }) => (
        <div key={parts} data-part={parts}>
          <Copies {...lane} partition={partition} />
        </div>
      ))}
    </div>
  );
}

export const view: View = { Lanes: ReplicaCopy };
