import type { ClusterView, Endpoint } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMessages } from '../../i18n/context.ts';
import { type KitMessages, kitMessages } from '../../i18n/kit/index.ts';
import { replicationMessages } from '../../i18n/replication/index.ts';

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

export function LifelineHead({ endpoint, view }: { endpoint: Endpoint; view: ClusterView }): JSX.Element {
  const kit = useMessages(kitMessages);
  const messages = useMessages(replicationMessages);
  const [kind, name] = endpoint.split(':');
  const [partition] = view.partitions;
  const replica = partition?.replicas.find(({ broker }) => endpoint === `broker:${broker}`);
  if (!replica) {
    const reader = view.consumers.find((consumer) => endpoint === `consumer:${consumer.name}`);
    const sent = view.ledger.filter(({ producer }) => producer === name);
    return (
      <div data-lifeline={endpoint} data-role={kind}>
        <strong>{nameOf(endpoint, kit)}</strong>
        <span>{name}</span>
        <span>{reader ? messages.read(reader.read.length) : messages.sent(sent.length)}</span>
      </div>
    );
  }
  const broker = view.brokers.find(({ id }) => id === replica.broker);
  const role = partition?.leader === replica.broker ? 'leader' : 'follower';
  const status = broker?.status === 'down' ? (broker.downCause ?? 'kill') : (broker?.status ?? 'running');
  return (
    <div data-lifeline={endpoint} data-role={role} data-down={broker?.status === 'down' ? '' : undefined}>
      <strong>{nameOf(endpoint, kit)}</strong>
      <span>{kit.brokerStates[status === 'running' ? role : status]}</span>
      <b>LEO {replica.logEndOffset}</b>
      <b class="oz-sequence-watermark">HW {replica.highWatermark}</b>
    </div>
  );
}
