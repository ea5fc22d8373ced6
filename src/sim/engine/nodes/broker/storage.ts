import { assert } from '../../kernel/assert.ts';
import { eachWithCause } from '../../kernel/events.ts';
import { append, raiseStartOffset, roll, rollReason, truncate } from '../../log/log.ts';
import { deletionReason, expiryMs } from '../../log/retention.ts';
import { type Batch, batchesOf, createLog, entriesOf, idsOf, type Segment } from '../../log/state.ts';
import type { Context } from '../../protocol/context.ts';
import type { TruncationReason } from '../../protocol/facts.ts';
import { answerWaitingConsumers } from './consumer-server.ts';
import type { Broker, Replica } from './state.ts';

/** What a broker does to its own logs, leader or not, with the facts that tell of it. */

function rollSegment(ctx: Context, replica: Replica, reason: 'size' | 'time' | 'all-expired'): void {
  const { broker, partition, log } = replica;
  const cause = ctx.cause;
  roll(log);
  ctx.emit({ type: 'segment-rolled', broker: broker.id, partition, baseOffset: log.endOffset, reason });
  ctx.cause = cause;
}

export function appendBatches(ctx: Context, replica: Replica, batches: readonly Batch[]): void {
  assert((batches[0] as Batch).baseOffset >= replica.log.endOffset, 'a log grows only at its end');
  const reason = rollReason(replica.log, batches, replica.settings);
  if (reason) rollSegment(ctx, replica, reason);
  for (const batch of batches) append(replica.log, batch, replica.settings, ctx.nowMs);
}

export function truncateReplica(ctx: Context, replica: Replica, offset: number, reason: TruncationReason): void {
  const from = replica.log.endOffset;
  reportTruncation(ctx, replica, from, truncate(replica.log, offset), reason);
}

/** Throws the whole log away and begins a new one at `offset`. */
export function restartLog(ctx: Context, replica: Replica, offset: number, reason: TruncationReason): void {
  const old = replica.log;
  replica.log = createLog(offset);
  replica.highWatermark = offset;
  reportTruncation(ctx, replica, old.endOffset, batchesOf(old), reason);
}

function reportTruncation(
  ctx: Context,
  replica: Replica,
  from: number,
  removed: Batch[],
  reason: TruncationReason,
): void {
  const { broker, partition, log } = replica;
  replica.highWatermark = Math.min(replica.highWatermark, log.endOffset);
  if (removed.length === 0) return;
  for (const entry of entriesOf(removed)) replica.ghosts.push({ entry, reason });
  const records = idsOf(removed);
  ctx.emit({ type: 'truncated', broker: broker.id, partition, records, from, to: log.endOffset, reason });
}

export function checkpointWatermarks(_ctx: Context, broker: Broker): void {
  for (const replica of broker.replicas.values()) replica.checkpointedWatermark = replica.highWatermark;
}

const isCompacted = ({ settings }: Replica): boolean => settings['cleanup.policy'] !== 'delete';

/** A compacted log is the cleaner's, retention included. */
export function enforceRetention(ctx: Context, broker: Broker): number {
  return deleteOldSegments(ctx, broker, false);
}

/** Returns when the next segment will expire. */
function deleteOldSegments(ctx: Context, broker: Broker, ofCompacted: boolean): number {
  let nextMs = Number.POSITIVE_INFINITY;
  for (const replica of broker.replicas.values()) {
    if (isCompacted(replica) !== ofCompacted) continue;
    do ctx.cause = null;
    while (deleteFirstSegment(ctx, replica));
    const dueMs = expiryMs(replica.log, replica.settings);
    if (dueMs > ctx.nowMs) nextMs = Math.min(nextMs, dueMs);
  }
  return nextMs;
}

function deleteFirstSegment(ctx: Context, replica: Replica): boolean {
  const { broker, partition, log } = replica;
  const reason = deletionReason(log, replica.highWatermark, replica.settings, ctx.nowMs);
  if (!reason) return false;
  if (log.segments.length === 1) rollSegment(ctx, replica, 'all-expired');
  const { baseOffset, batches, bytes } = log.segments.shift() as Segment;
  log.bytes -= bytes;
  raiseStartOffset(log, log.segments[0]?.baseOffset ?? log.endOffset);
  const records = idsOf(batches);
  replica.trimmedBy = ctx.emit({
    type: 'segment-deleted',
    broker: broker.id,
    partition,
    records,
    baseOffset,
    reason,
  });
  // Retention doesn't spare an open transaction, or the readers that wait for it.
  if (replica.leadership && log.open.size > 0) answerWaitingConsumers(ctx, replica.leadership);
  return true;
}

export function cleanLogs(ctx: Context, broker: Broker): number {
  eachWithCause(ctx, broker.replicas.values(), (replica) => {
    if (isCompacted(replica) && replica.log.segments.length > 1) broker.cleanLog(ctx, replica);
  });
  return deleteOldSegments(ctx, broker, true);
}
