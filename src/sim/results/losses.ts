import type { Replica } from '../broker/state.ts';
import { emit, required } from '../core/events.ts';
import type { LossReason, PartitionId, RecordId } from '../core/facts.ts';
import type { World } from '../core/world.ts';
import { type Batch, batchesOf, idsOf } from '../log/state.ts';
import type { BatchSend, ProduceRequest, SentRecord } from '../producer/state.ts';

/** An observer with a view of every disk. It notes what happened to records, and no mechanism reads its notes. */

export function recordsOf(world: World, ids: readonly RecordId[]): SentRecord[] {
  return ids.map((id) => world.records[id] as SentRecord);
}

export function replicasOf(world: World, partition: PartitionId): Replica[] {
  const { replicas } = required(world.controller.partitions, partition);
  return replicas.map((id) => required(required(world.brokers, id).replicas, partition));
}

/** The replica that the controller names as leader, whether or not its broker runs or knows. */
export function leaderReplica(world: World, partition: PartitionId): Replica | undefined {
  const leader = world.controller.partitions.get(partition)?.leader;
  return leader == null ? undefined : required(world.brokers, leader).replicas.get(partition);
}

/** The leader, if it has taken up its current epoch and still runs. */
export function actingLeader(world: World, partition: PartitionId): Replica | undefined {
  const replica = leaderReplica(world, partition);
  const isCurrent = replica?.state.leaderEpoch === world.controller.partitions.get(partition)?.leaderEpoch;
  return replica?.leadership && isCurrent ? replica : undefined;
}

export function noteCommitted(world: World, batches: readonly Batch[]): void {
  for (const batch of batches) {
    for (const { offset, record } of batch.entries) (world.records[record.id] as SentRecord).committedOffset ??= offset;
  }
}

export function noteCleanedUp(world: World, ids: readonly RecordId[], how: 'expired' | 'compacted'): void {
  for (const record of recordsOf(world, ids)) record.cleanedUp ??= how;
}

/** A broker has dealt with a batch. Under `acks=0` nobody will send it again. */
export function noteDelivered(world: World, { socket }: ProduceRequest, send: BatchSend, wasAppended: boolean): void {
  if (socket.producer.settings.acks !== '0') return;
  const records = recordsOf(world, send.ids);
  for (const record of records) record.inTransit = false;
  if (!wasAppended) reportLost(world, send.partition, records, 'never-appended');
  else if (actingLeader(world, send.partition)?.broker !== socket.broker) {
    auditLosses(world, send.partition, 'taken-by-deposed-leader');
  }
}

/** An acknowledgement can arrive after its leader was replaced, or lost its disk. */
export function auditAcknowledgement(world: World, partition: PartitionId, broker: number, leaderEpoch: number): void {
  const leader = actingLeader(world, partition);
  if (leader?.broker.id === broker && leader.state.leaderEpoch === leaderEpoch) return;
  auditLosses(world, partition, leader ? 'taken-by-deposed-leader' : 'no-copy-left');
}

/** While a record is pending, a retry may still restore it. Once it has failed, nothing will. */
export function auditFailure(world: World, partition: PartitionId, ids: readonly RecordId[]): void {
  if (recordsOf(world, ids).every((record) => record.committedOffset === null)) return;
  auditLosses(world, partition, actingLeader(world, partition) ? 'not-on-new-leader' : 'no-copy-left');
}

/**
 * A record that its producer counts as written, or that readers could see, is lost once the acting leader lacks it:
 * every other replica will cut its log to match. With no leader it is lost only when no disk has it.
 */
export function auditLosses(world: World, partition: PartitionId, reason: LossReason): void {
  if (world.records.length === 0) return;
  const leader = actingLeader(world, partition);
  const kept = new Set((leader ? [leader] : replicasOf(world, partition)).flatMap(({ log }) => idsOf(batchesOf(log))));
  const lost: SentRecord[] = [];
  for (const record of world.records) {
    if (record.partition !== partition || record.inTransit || record.cleanedUp || record.result === 'pending') continue;
    if (record.result === 'failed' && record.committedOffset === null) continue;
    // Another unclean election can bring back a replica that had not yet cut the record.
    if (kept.has(record.data.id)) record.lost &&= !leader;
    else if (!record.lost) lost.push(record);
  }
  reportLost(world, partition, lost, reason);
}

function reportLost(world: World, partition: PartitionId, records: readonly SentRecord[], reason: LossReason): void {
  const cause = world.cause;
  const leader = required(world.controller.partitions, partition).leader;
  const alike = new Map<string, RecordId[]>();
  for (const record of records) {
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
    emit(world, { type: 'record-lost', partition, records: ids, reason, acks, wasCommitted, leader }, cause);
  }
  world.cause = cause;
}
