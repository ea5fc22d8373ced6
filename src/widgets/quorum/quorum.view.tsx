import type { BrokerView, ClusterView, PartitionView } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useLanguage, useMessages } from '../../i18n/context.ts';
import { formatDuration } from '../../i18n/format.ts';
import { quorumMessages } from '../../i18n/quorum/index.ts';
import { Cell } from '../kit/Cell.tsx';
import { partName } from '../kit/part.ts';
import type { DrawnRun, View } from '../stage/view.ts';
import { COLUMNS, Panel, type Role } from './Panel.tsx';
import { Voters } from './Voters.tsx';

const MOST_PARTITIONS = 2;
const TONES = { acked: 'good', pending: 'waiting', failed: 'bad', unconfirmed: undefined } as const;

function roleOf({ id, status }: BrokerView, { leader, isr }: PartitionView): Role {
  if (status === 'down') return id === leader ? 'dead-leader' : isr.includes(id) ? 'dead-synced' : 'down';
  if (status === 'starting') return status;
  return id === leader ? 'leader' : isr.includes(id) ? 'synced' : 'outside';
}

interface ReplicasProps {
  view: ClusterView;
  partition: PartitionView;
  zones: readonly (string | null)[];
}

/** A partition's copies, under the result of its latest write. */
function Replicas({ view, partition, zones }: ReplicasProps): JSX.Element {
  const lang = useLanguage();
  const messages = useMessages(quorumMessages);
  const { id, replicas, isr, minIsr } = partition;
  const write = view.ledger.findLast((entry) => `${entry.topic}-${entry.partition}` === id);
  const start = Math.max(0, ...replicas.map(({ logEndOffset }) => logEndOffset - COLUMNS));
  const watermark = Math.max(...replicas.map(({ highWatermark }) => highWatermark));
  const holders = view.brokers.flatMap((broker) => {
    const replica = replicas.find((one) => one.broker === broker.id);
    if (!replica) return [];
    const isVoter = view.quorum?.voters.some((voter) => voter.id === broker.id);
    return {
      part: partName('broker', broker.id),
      zone: broker.rack,
      name: (isVoter ? messages.node : messages.broker)(broker.id),
      role: roleOf(broker, partition),
      isDown: broker.status === 'down',
      isInIsr: isr.includes(broker.id),
      cells: replica.cells
        .filter(({ offset }) => offset >= start)
        .map(({ offset, key, value }) => (
          <Cell
            key={offset}
            recordKey={key}
            value={value}
            isUncommitted={offset >= watermark}
            column={offset - start + 1}
          />
        )),
    };
  });
  return (
    <Panel
      part={partName('partition', id)}
      title={id}
      tally={`ISR ${isr.toSorted((a, b) => a - b).join(',') || '∅'} · min ISR ${minIsr}`}
      tone={write && TONES[write.result]}
      verdict={
        write
          ? `${write.value ?? '∅'}: ${messages.results[write.result](formatDuration(lang, write.latencyMs ?? view.atMs - write.sentAtMs))}`
          : messages.noWrites
      }
      zones={zones}
      holders={holders}
      committed={watermark - start}
    />
  );
}

/** The voters' majority above a partition's ISR, in a column for each rack. */
function Quorum({ player, view }: DrawnRun): JSX.Element {
  const messages = useMessages(quorumMessages);
  const { quorum, brokers, partitions } = view;
  const nodes = [...brokers, ...(quorum?.voters ?? [])];
  const zones = [...new Set(nodes.map(({ rack }) => rack))];
  const isZoned = zones.some((zone) => zone !== null);
  return (
    <div
      class="oz-voting"
      data-zoned={isZoned ? zones.length : undefined}
      style={{ '--zones': zones.length, '--columns': COLUMNS }}
    >
      {isZoned && (
        <div class="oz-voting-zones">
          {zones.map((zone) => (
            <p
              key={zone}
              data-down={nodes.every(({ rack, status }) => rack !== zone || status === 'down') || undefined}
            >
              {zone !== null && messages.zone(zone)}
            </p>
          ))}
        </div>
      )}
      {quorum ? (
        <Voters quorum={quorum} links={view.links} facts={player.$timeline.get().facts} zones={zones} />
      ) : (
        <p>{messages.noQuorum}</p>
      )}
      {partitions.slice(0, MOST_PARTITIONS).map((partition) => (
        <Replicas key={partition.id} view={view} partition={partition} zones={zones} />
      ))}
    </div>
  );
}

export const view: View = {
  Run: Quorum,
  // A controller's decisions are left out, since they are told before a commit that may never come.
  news: [
    'controller-down',
    'controller-up',
    'controller-activated',
    'controller-resigned',
    'pre-vote-failed',
    'broker-down',
    'broker-up',
    'send-acked',
    'send-failed',
    'record-lost',
  ],
};
