import type { Endpoint, Message } from '../../engine/observe/trace-types.ts';
import type { ClusterView } from '../../engine/observe/view-types.ts';
import type { Fact, FactOf } from '../../engine/protocol/facts.ts';
import type { Timeline } from '../../engine/timeline.ts';

/** What the clients and replicas of a run's first partition say to each other, in order: a sequence diagram's lines. */

const CHANGES = ['appended', 'replicated', 'watermark-advanced', 'watermark-learned', 'broker-starting'] as const;

export type ReplicaChange = FactOf<(typeof CHANGES)[number]>;

export type ExchangeLine = { atMs: number } & (
  | { kind: 'held'; from: Endpoint; to: Endpoint; offset: number }
  | { kind: 'message'; message: Message }
  | { kind: 'change'; fact: ReplicaChange }
);

/** A timeline leaves out empty fetch rounds, so the fetches that the leader already holds are read off the view. */
function heldFetches({ atMs, partitions: [partition], brokers, links, consumers }: ClusterView): ExchangeLine[] {
  const leader = partition?.replicas.find(({ broker }) => broker === partition.leader);
  if (!partition || !leader) return [];
  const held = (from: Endpoint, offset: number): ExchangeLine => ({
    kind: 'held',
    atMs,
    from,
    to: `broker:${leader.broker}`,
    offset,
  });
  const reachesLeader = (id: number): boolean =>
    brokers.some((broker) => broker.id === id && broker.status === 'running' && !broker.isolated) &&
    !links.some(({ link, cut }) => cut && link.includes(id) && link.includes(leader.broker));
  const followers = partition.replicas.filter(
    ({ broker, reportedOffset }) => reportedOffset === leader.logEndOffset && reachesLeader(broker),
  );
  const readers = consumers.filter(
    ({ isReading, positions }) =>
      isReading && positions.some((at) => at.partition === partition.id && at.offset === leader.highWatermark),
  );
  return [
    ...followers.map(({ broker }) => held(`broker:${broker}`, leader.logEndOffset)),
    ...readers.map(({ name }) => held(`consumer:${name}`, leader.highWatermark)),
  ];
}

function isChange(fact: Fact): fact is ReplicaChange {
  return CHANGES.some((type) => type === fact.type);
}

export function exchangeAfter(timeline: Timeline, fromMs: number): ExchangeLine[] {
  const view = timeline.viewAt(fromMs);
  const isOurs = (item: object): boolean => !('partition' in item) || item.partition === view.partitions[0]?.id;
  const changes = timeline.facts
    .filter(isChange)
    .filter(isOurs)
    .map((fact): ExchangeLine => ({ kind: 'change', atMs: fact.atMs, fact }));
  const messages = timeline.messages
    .filter(({ from, to }) => !from.startsWith('controller') && !to.startsWith('controller'))
    .filter((message) => message.partition === undefined || isOurs(message))
    .map((message): ExchangeLine => ({ kind: 'message', atMs: message.sentAtMs, message }));
  // The sort is stable, so within a millisecond a change precedes the messages that it causes.
  const later = [...changes, ...messages].filter(({ atMs }) => atMs > fromMs).sort((a, b) => a.atMs - b.atMs);
  return [...heldFetches(view), ...later];
}
