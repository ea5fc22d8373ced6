import type { ClusterView } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { useMessages } from '../../i18n/context.ts';
import { kitMessages } from '../../i18n/kit/index.ts';
import { HealthChips } from '../kit/HealthChips.tsx';
import '../kit/kit.css';
import type { Playback } from '../player/playback.ts';
import { ConsumerCard, ProducerCard } from './Clients.tsx';
import type { Extra } from './extras.ts';
import { Flights } from './Flights.tsx';
import { Partition } from './Partition.tsx';
import './stage.css';
import { TopicListing } from './TopicListing.tsx';

export interface GeneralStageProps {
  player: Playback;
  view: ClusterView;
  show?: readonly Extra[];
}

/** The general picture of a run: producers, each partition's replicas, consumers, and the requests between them. */
export function Stage({ player, view, show = [] }: GeneralStageProps): JSX.Element {
  const messages = useMessages(kitMessages);
  const root = useRef<HTMLDivElement>(null);
  return (
    <div class="oz-stage" ref={root}>
      {view.producers.length > 0 && (
        <div class="oz-clients">
          {view.producers.map((producer) => (
            <ProducerCard key={producer.name} producer={producer} view={view} />
          ))}
        </div>
      )}
      <div class="oz-partitions">
        {view.partitions.map((partition) => (
          <Partition key={partition.id} partition={partition} view={view} show={show} />
        ))}
        {show.includes('disk') && <p class="oz-legend oz-legend-unflushed">{messages.unflushedLegend}</p>}
        {show.includes('health') && (
          <p class="oz-legend">
            <HealthChips health={view.health} />
          </p>
        )}
      </div>
      {view.consumers.length > 0 && (
        <div class="oz-clients">
          {view.consumers.map((consumer) => (
            <ConsumerCard key={consumer.name} consumer={consumer} view={view} />
          ))}
        </div>
      )}
      {show.includes('describe') && <TopicListing view={view} />}
      <Flights player={player} view={view} stage={root} />
    </div>
  );
}
