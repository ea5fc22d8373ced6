import type { ClusterView, Endpoint } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMessages } from '../../i18n/context.ts';
import { type KitMessages, kitMessages } from '../../i18n/kit/index.ts';
import { replicationMessages } from '../../i18n/replication/index.ts';
import { Cell } from '../kit/Cell.tsx';
import { troubleOf } from '../stage/ReplicaRow.tsx';

const MOST_CELLS = 4;

/** Clients stand to the left of the replicas, so that replication has the right side to itself. */
export function lifelinesOf({ producers, consumers, partitions }: ClusterView): Endpoint[] {
  return [
    ...producers.map(({ name }): Endpoint => `producer:${name}`),
    ...consumers.map(({ name }): Endpoint => `consumer:${name}`),
    ...(partitions[0]?.replicas ?? []).map(({ broker }): Endpoint => `broker:${broker}`),
  ];
}

export function nameOf(endpoint: Endpoint, kit: KitMessages): string {
  const [kind, name] = endpoint.split(':');
  return kind === 'producer' || kind === 'consumer' ? kit[kind] : kit.broker(Number(name));
}

function Records({ records, view }: { records: readonly { record: number }[]; view: ClusterView }): JSX.Element {
  return (
    <div class="oz-sequence-records">
      {records.slice(-MOST_CELLS).map(({ record }, index) => (
        <Cell key={index} recordKey={view.ledger[record]?.key ?? null} value={view.ledger[record]?.value ?? null} />
      ))}
    </div>
  );
}

export interface LifelineHeadProps {
  endpoint: Endpoint;
  view: ClusterView;
  showsWatermark: boolean;
}

export function LifelineHead({ endpoint, view, showsWatermark }: LifelineHeadProps): JSX.Element {
  const kit = useMessages(kitMessages);
  const messages = useMessages(replicationMessages);
  const [kind, name] = endpoint.split(':');
  const [partition] = view.partitions;
  const replica = partition?.replicas.find(({ broker }) => endpoint === `broker:${broker}`);
  const broker = view.brokers.find(({ id }) => id === replica?.broker);
  if (!replica || !broker) {
    const reader = view.consumers.find((consumer) => endpoint === `consumer:${consumer.name}`);
    const sent = view.ledger.filter(({ producer }) => producer === name);
    return (
      <div data-part={endpoint} data-role={kind}>
        <strong>{nameOf(endpoint, kit)}</strong>
        <span>{reader ? messages.read(reader.read.length) : messages.sent(sent.length)}</span>
        <Records records={reader?.read ?? []} view={view} />
      </div>
    );
  }
  const role = partition?.leader === broker.id ? 'leader' : 'follower';
  const trouble = troubleOf(broker);
  return (
    <div data-part={endpoint} data-role={role} data-down={broker.status === 'down' ? '' : undefined}>
      <strong>{nameOf(endpoint, kit)}</strong>
      <span>{kit.brokerStates[trouble ?? role]}</span>
      <Records records={replica.cells} view={view} />
      <b>LEO {replica.logEndOffset}</b>
      {showsWatermark && <b class="oz-sequence-watermark">HW {replica.highWatermark}</b>}
    </div>
  );
}
