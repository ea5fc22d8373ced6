import { required } from '../kernel/assert.ts';
import { recordFact } from '../kernel/events.ts';
import { added } from '../kernel/lists.ts';
import { idsWrittenSince } from '../log/state.ts';
import { createReplica, type Replica } from '../nodes/broker/state.ts';
import type { Note } from '../protocol/context.ts';
import type { FactBody, FactOf, LossReason, PartitionId, RecordId } from '../protocol/facts.ts';
import type { PartitionState } from '../protocol/metadata.ts';
import type { SentRecord, World } from '../world.ts';
import { hiddenByAborts, transactionStateOf } from './harm.ts';

/** With a view of every disk, the observer tells when a record is lost. */

export function historyOf(world: World, id: RecordId): SentRecord {
  return world.records[id] as SentRecord;
}

/** Kept out of the world, whose snapshots would pay for it. The list of records only grows, and a restored one is new. */
const SORTED = new WeakMap<SentRecord[], { count: number; lists: Map<PartitionId, SentRecord[]> }>();

function recordsOf({ records }: World, partition: PartitionId): readonly SentRecord[] {
  const sorted = SORTED.get(records) ?? { count: 0, lists: new Map() };
  SORTED.set(records, sorted);
  for (const record of records.slice(sorted.count))
    sorted.lists.set(record.partition, added(sorted.lists.get(record.partition) ?? [], record));
  sorted.count = records.length;
  return sorted.lists.get(partition) ?? [];
}

/** A broker that has yet to hear of a new partition has, in effect, an empty log of it. */
function replicaOn(world: World, id: number, state: PartitionState): Replica {
  const broker = required(world.brokers, id);
  return (
    broker.replicas.get(state.id) ??
    createReplica(broker, state, required(world.controller.topics, state.topic).settings)
  );
}

export function replicasOf(world: World, partition: PartitionId): Replica[] {
  const state = required(world.controller.partitions, partition);
  return state.replicas.map((id) => replicaOn(world, id, state));
}

/** The replica that the controller names as leader, whether or not its broker runs or knows. */
export function leaderReplica(world: World, partition: PartitionId): Replica | undefined {
  const state = world.controller.partitions.get(partition);
  return state?.leader == null ? undefined : replicaOn(world, state.leader, state);
}

/** The leader, if it has taken up its current epoch and still runs. */
export function actingLeader(world: World, partition: PartitionId): Replica | undefined {
  const replica = leaderReplica(world, partition);
  const isCurrent = replica?.state.leaderEpoch === world.controller.partitions.get(partition)?.leaderEpoch;
  return replica?.leadership && isCurrent ? replica : undefined;
}

export function auditDelivery(world: World, note: Note & { type: 'batch-delivered' }): void {
  const { broker, partition, wasAppended } = note;
  const records = note.records.map((id) => historyOf(world, id));
  for (const record of records) record.inTransit = false;
  if (!wasAppended) reportLost(world, partition, records, 'never-appended');
  else if (actingLeader(world, partition)?.broker.id !== broker)
    auditLosses(world, partition, 'taken-by-deposed-leader', records);
}

/** An acknowledgement can arrive after its leader was replaced, or lost its disk. */
export function auditAcknowledgement(world: World, { partition, broker, records: ids }: FactOf<'send-acked'>): void {
  const leader = actingLeader(world, partition);
  if (leader?.broker.id === broker) return;
  const records = ids.map((id) => historyOf(world, id));
  auditLosses(world, partition, leader ? 'taken-by-deposed-leader' : 'no-copy-left', records);
}

/** While a record is pending, a retry may still restore it. Once it has failed, nothing will. */
export function auditFailure(world: World, partition: PartitionId, ids: readonly RecordId[]): void {
  if (ids.some((id) => historyOf(world, id).committedOffset !== null)) auditAgain(world, partition);
}

export function auditAgain(world: World, partition: PartitionId): void {
  auditLosses(world, partition, actingLeader(world, partition) ? 'not-on-new-leader' : 'no-copy-left');
}

/**
 * A record that its producer counts as written, or that readers could see, is lost once the acting leader lacks it:
 * every other replica will cut its log to match. With no leader it is lost only when no disk has it.
 */
export function auditLosses(
  world: World,
  partition: PartitionId,
  reason: LossReason,
  only?: readonly SentRecord[],
): void {
  const suspects = only ?? recordsOf(world, partition);
  const [oldest] = suspects;
  if (!oldest) return;
  const leader = actingLeader(world, partition);
  const kept = new Set(
    (leader ? [leader] : replicasOf(world, partition)).flatMap(({ log }) => idsWrittenSince(log, oldest.sentAtMs)),
  );
  const hidden = new Set(leader?.log.ended.length && !only ? hiddenByAborts(world, leader.log, 0) : []);
  const lost: SentRecord[] = [];
  for (const record of suspects) {
    if (record.partition !== partition || record.inTransit || record.cleanedUp || record.result === 'pending') continue;
    if (record.result === 'failed' && record.committedOffset === null) continue;
    // Another unclean election can bring back a replica that had not yet cut the record.
    if (kept.has(record.data.id)) record.lost &&= !leader || hidden.has(record);
    else if (!record.lost) {
      const state = transactionStateOf(world, record);
      if (state === 'open' && !world.doubted.includes(partition)) world.doubted.push(partition);
      if (state === null || state === 'committed') lost.push(record);
    }
  }
  reportLost(world, partition, lost, reason);
  reportLost(world, partition, [...hidden], 'hidden-by-abort');
}

export function auditMarker(world: World, { partition, result }: FactOf<'marker-written'>): void {
  const log = actingLeader(world, partition)?.log;
  const ended = log?.ended.at(-1);
  if (log && ended && result === 'abort')
    reportLost(world, partition, hiddenByAborts(world, log, ended.firstOffset), 'hidden-by-abort');
}

function reportLost(world: World, partition: PartitionId, records: readonly SentRecord[], reason: LossReason): void {
  const cause = world.cause;
  const leader = required(world.controller.partitions, partition).leader;
  const alike = new Map<string, RecordId[]>();
  for (const record of records) {
    if (record.lost) continue;
    record.lost = true;
    const kind = `${record.producer} ${record.committedOffset === null}`;
    const known = alike.get(kind);
    if (known) {
      known.push(record.data.id);
      continue;
    }
    const ids = [record.data.id];
    alike.set(kind, ids);
    const { acks } = required(world.producers, record.producer).settings;
    const wasCommitted = record.committedOffset !== null;
    recordFact(
      world,
      { type: 'record-lost', partition, records: ids, reason, acks, wasCommitted, leader } satisfies FactBody,
      cause,
    );
  }
  world.cause = cause;
}
