import { useStore } from '@nanostores/preact';
import type { ClusterView, PartitionId } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { useMessages } from '../../i18n/context.ts';
import { kitMessages } from '../../i18n/kit/index.ts';
import { HealthChips } from '../kit/HealthChips.tsx';
import '../kit/kit.css';
import type { Playback } from '../player/playback.ts';
import { ConsumerCard, ProducerCard } from './Clients.tsx';
import type { Extra } from './extras.ts';
import { Partition } from './Partition.tsx';
import { roomOf } from './room.ts';
import './stage.css';
import { TopicListing } from './TopicListing.tsx';
import { Wires } from './Wires.tsx';

export interface GeneralStageProps {
  player: Playback;
  view: ClusterView;
  show?: readonly Extra[];
  /** Draws this partition alone, and lets its long logs scroll instead of folding them. */
  only?: PartitionId;
}

/** The general picture of a run: producers, each partition's replicas, consumers, and the requests between them. */
export function Stage({ player, view, show = [], only }: GeneralStageProps): JSX.Element {
  const messages = useMessages(kitMessages);
  const root = useRef<HTMLDivElement>(null);
  const timeline = useStore(player.$timeline);
  const room = useMemo(() => roomOf(timeline), [timeline]);
  const ids =
    only === undefined ? [...new Set([...room.replicas.keys(), ...view.partitions.map(({ id }) => id)])] : [only];
  const copies = ids.map((id) => room.replicas.get(id) ?? 1);
  const rows = copies.reduce((sum, count) => sum + count, 0);
  const hasClients = only === undefined;
  return (
    <div
      class="oz-stage"
      ref={root}
      data-rows={rows === 1 ? 'one' : rows <= 3 ? 'few' : 'many'}
      style={{ '--most': room.columns, '--letters': room.letters }}
    >
      {hasClients && view.producers.length > 0 && (
        <div class="oz-clients">
          {view.producers.map((producer) => (
            <ProducerCard
              key={producer.name}
              producer={producer}
              view={view}
              hidesAcks={show.includes('before-acks')}
            />
          ))}
        </div>
      )}
      <div class="oz-partitions">
        {ids.map((id, index) => (
          <Partition key={id} id={id} rows={copies[index] ?? 1} view={view} show={show} scrolls={!hasClients} />
        ))}
      </div>
      {hasClients && view.consumers.length > 0 && (
        <div class="oz-clients">
          {view.consumers.map((consumer) => (
            <ConsumerCard key={consumer.name} consumer={consumer} view={view} />
          ))}
        </div>
      )}
      {show.includes('disk') && <p class="oz-legend oz-legend-unflushed">{messages.unflushedLegend}</p>}
      {show.includes('health') && rows > ids.length && (
        <p class="oz-legend">
          <HealthChips health={view.health} />
        </p>
      )}
      {show.includes('describe') && <TopicListing view={view} />}
      <Wires player={player} view={view} room={room} stage={root} />
    </div>
  );
}
