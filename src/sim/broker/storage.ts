import type { PartitionState } from '../controller/state.ts';
import { eachWithCause, emit } from '../core/events.ts';
import type { RecordId, TruncationReason } from '../core/facts.ts';
import { type Timer, wake } from '../core/timer.ts';
import type { World } from '../core/world.ts';
import type { TopicSettings } from '../experiment/settings.ts';
import { compact, needsCleaning } from '../log/compaction.ts';
import { append, raiseStartOffset, roll, rollReason, truncate } from '../log/log.ts';
import { deletionReason, expiryMs } from '../log/retention.ts';
import { type Batch, batchesOf, createLog, entriesOf, idsOf, type Segment } from '../log/state.ts';
import { noteCleanedUp } from '../results/losses.ts';
import { wakeParkedFetches } from './fetch-server.ts';
import type { Broker, Replica } from './state.ts';

/** What a broker does to its own logs, leader or not, with the facts that tell of it. */

export function createReplica(broker: Broker, state: PartitionState, settings: TopicSettings): Replica {
  const replica: Replica = {
    broker,
    partition: state.id,
    log: createLog(),
    highWatermark: 0,
    checkpointedWatermark: 0,
    state,
    settings,
    leadership: null,
    fetch: null,
    trimmedBy: null,
    ghosts: [],
  };
  broker.replicas.set(state.id, replica);
  return replica;
}

export function wakeHousekeeping(world: World, broker: Broker): void {
  wake(world, broker.retentionCheck);
  wake(world, broker.cleaner);
  wake(world, broker.checkpoint);
}

function rollSegment(world: World, replica: Replica, reason: 'size' | 'time' | 'all-expired'): void {
  const { broker, partition, log } = replica;
  const cause = world.cause;
  roll(log);
  emit(world, { type: 'segment-rolled', broker: broker.id, partition, baseOffset: log.endOffset, reason });
  world.cause = cause;
}

export function appendBatches(world: World, replica: Replica, batches: readonly Batch[]): void {
  const reason = rollReason(replica.log, batches, replica.settings);
  if (reason) rollSegment(world, replica, reason);
  for (const batch of batches) append(replica.log, batch, replica.settings, world.nowMs);
  wakeHousekeeping(world, replica.broker);
}

export function truncateReplica(world: World, replica: Replica, offset: number, reason: TruncationReason): void {
  const from = replica.log.endOffset;
  reportTruncation(world, replica, from, truncate(replica.log, offset), reason);
}

/** Throws the whole log away and begins a new one at `offset`. */
export function restartLog(world: World, replica: Replica, offset: number, reason: TruncationReason): void {
  const old = replica.log;
  replica.log = createLog(offset);
  replica.highWatermark = offset;
  reportTruncation(world, replica, old.endOffset, batchesOf(old), reason);
}

function reportTruncation(
  world: World,
  replica: Replica,
  from: number,
  removed: Batch[],
  reason: TruncationReason,
): void {
  const { broker, partition, log } = replica;
  replica.highWatermark = Math.min(replica.highWatermark, log.endOffset);
  wakeHousekeeping(world, broker);
  if (removed.length === 0) return;
  for (const entry of entriesOf(removed)) replica.ghosts.push({ entry, reason });
  const records = idsOf(removed);
  emit(world, { type: 'truncated', broker: broker.id, partition, records, from, to: log.endOffset, reason });
}

export function checkpointWatermarks(_world: World, broker: Broker): void {
  for (const replica of broker.replicas.values()) replica.checkpointedWatermark = replica.highWatermark;
}

const isCompacted = ({ settings }: Replica): boolean => settings['cleanup.policy'] !== 'delete';

/** A compacted log is the cleaner's, retention included. */
export function enforceRetention(world: World, broker: Broker): void {
  for (const replica of broker.replicas.values()) {
    if (!isCompacted(replica)) deleteOldSegments(world, replica, broker.retentionCheck);
  }
}

function deleteOldSegments(world: World, replica: Replica, timer: Timer): void {
  do world.cause = null;
  while (deleteFirstSegment(world, replica));
  const dueMs = expiryMs(replica.log, replica.settings);
  if (dueMs > world.nowMs && Number.isSafeInteger(dueMs)) wake(world, timer, dueMs);
}

function deleteFirstSegment(world: World, replica: Replica): boolean {
  const { broker, partition, log } = replica;
  const reason = deletionReason(log, replica.highWatermark, replica.settings, world.nowMs);
  if (!reason) return false;
  if (log.segments.length === 1) rollSegment(world, replica, 'all-expired');
  const { baseOffset, batches } = log.segments.shift() as Segment;
  raiseStartOffset(log, log.segments[0]?.baseOffset ?? log.endOffset);
  const records = idsOf(batches);
  replica.trimmedBy = emit(world, {
    type: 'segment-deleted',
    broker: broker.id,
    partition,
    records,
    baseOffset,
    reason,
  });
  afterCleanUp(world, replica, records, 'expired');
  return true;
}

export function cleanLogs(world: World, broker: Broker): void {
  eachWithCause(world, broker.replicas.values(), (replica) => {
    const { partition, log, highWatermark, settings } = replica;
    if (!needsCleaning(log, highWatermark, settings)) return;
    const records = compact(log, highWatermark, settings, world.nowMs);
    emit(world, { type: 'log-compacted', broker: broker.id, partition, records, upToOffset: log.cleanedOffset });
    afterCleanUp(world, replica, records, 'compacted');
  });
  for (const replica of broker.replicas.values()) {
    if (isCompacted(replica)) deleteOldSegments(world, replica, broker.cleaner);
  }
}

function afterCleanUp(
  world: World,
  replica: Replica,
  records: readonly RecordId[],
  how: 'expired' | 'compacted',
): void {
  noteCleanedUp(world, records, how);
  wakeHousekeeping(world, replica.broker);
  if (replica.leadership) wakeParkedFetches(world, replica.leadership);
}
