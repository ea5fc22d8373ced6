import { reused } from '../../kernel/lists.ts';
import { findDuplicate, sequenceError } from '../../log/idempotence.ts';
import type { Batch } from '../../log/state.ts';
import type { Context } from '../../protocol/context.ts';
import type { Acks, ProduceError } from '../../protocol/facts.ts';
import type { BatchRefusal, SentBatch } from '../../protocol/messages.ts';
import { answerParkedFetches } from './fetch-server.ts';
import { advanceWatermark } from './isr.ts';
import { type Broker, isUnderMinIsr, type Leadership, minIsrOf, type Replica } from './state.ts';
import { appendBatches } from './storage.ts';

/** A leader takes one batch from a producer, or refuses it. After Partition.appendRecordsToLeader. */

const NOBODY: readonly number[] = [];

export type Appended = BatchRefusal | { error: null; leadership: Leadership; batch: Batch };

export function appendAsLeader(ctx: Context, broker: Broker, send: SentBatch, acks: Acks): Appended {
  const { partition, ids: records, sequencing } = send;
  const replica = broker.replicas.get(partition);
  const leadership = replica?.leadership;
  if (replica && broker.tenants.has(replica.state.topic)) return refuse(ctx, broker, send, 'InvalidTopicException');
  if (!replica || !leadership) return refuse(ctx, broker, send, 'NotLeaderOrFollowerException');
  if (acks === 'all' && isUnderMinIsr(replica)) return refuse(ctx, broker, send, 'NotEnoughReplicasException');
  const flaw = contentFlaw(ctx, replica, send);
  if (flaw) return { ...flaw, ...refuse(ctx, broker, send, flaw.error) };
  const duplicate = sequencing && findDuplicate(replica.log, sequencing);
  if (duplicate) {
    const offset = duplicate.baseOffset;
    ctx.emit({
      type: 'duplicate-recognised',
      broker: broker.id,
      partition,
      records,
      offset,
      sequence: sequencing.first,
    });
    return { error: null, leadership, batch: duplicate };
  }
  const error = sequencing && sequenceError(replica.log, sequencing);
  if (error) return refuse(ctx, broker, send, error);
  const batch = stamp(ctx, replica, send);
  appendBatches(ctx, replica, [batch]);
  const { isr } = replica.state;
  if (acks === 'all')
    leadership.lastAwaited = reused(
      leadership.lastAwaited,
      isr.filter((id) => id !== broker.id),
    );
  const awaiting = acks === 'all' ? leadership.lastAwaited : NOBODY;
  const fact = ctx.emitStamped({
    type: 'appended',
    broker: broker.id,
    partition,
    records,
    offset: batch.baseOffset,
    acks,
    awaiting,
    id: ctx.nextFactId,
    atMs: ctx.nowMs,
    cause: ctx.cause,
  });
  if (isUnderMinIsr(replica)) {
    const held = { broker: broker.id, partition, watermark: replica.highWatermark, isr, minIsr: minIsrOf(replica) };
    ctx.emit({ type: 'watermark-held', ...held }, replica.state.changedBy);
    ctx.cause = fact;
  }
  answerParkedFetches(ctx, leadership);
  advanceWatermark(ctx, leadership);
  if (acks !== 'all') ctx.cause = fact;
  return { error: null, leadership, batch };
}

/** After LogValidator, which looks at a record's key and then at its timestamp. */
function contentFlaw(ctx: Context, { settings }: Replica, { bytes, records }: SentBatch): BatchRefusal | null {
  if (bytes > settings['max.message.bytes']) return { error: 'RecordTooLargeException' };
  const needsKeys = settings['cleanup.policy'] !== 'delete';
  const isChecked = settings['message.timestamp.type'] === 'CreateTime';
  let flaw: { error: ProduceError; invalid: number[] } | undefined;
  for (const { id, key, createdAtMs } of records) {
    const lacksKey = needsKeys && key === null;
    if (!lacksKey && !(isChecked && createdAtMs - ctx.nowMs > settings['message.timestamp.after.max.ms'])) continue;
    flaw ??= { error: 'InvalidRecordException', invalid: [] };
    flaw.invalid.push(id);
    if (!lacksKey) flaw.error = 'InvalidTimestampException';
  }
  return flaw ?? (bytes > settings['segment.bytes'] ? { error: 'RecordBatchTooLargeException' } : null);
}

function refuse(
  ctx: Context,
  broker: Broker,
  { partition, ids: records }: SentBatch,
  error: ProduceError,
): BatchRefusal {
  const replica = broker.replicas.get(partition);
  const isAboutRole = error === 'NotLeaderOrFollowerException' || error === 'NotEnoughReplicasException';
  const values = { partition, records, error, isr: replica?.state.isr ?? [], minIsr: replica ? minIsrOf(replica) : 0 };
  ctx.emit(
    { type: 'append-refused', broker: broker.id, ...values },
    (isAboutRole ? replica?.state.changedBy : null) ?? ctx.cause,
  );
  return { error };
}

export function stamp(
  ctx: Context,
  { log, state, settings }: Replica,
  send: Omit<SentBatch, 'partition' | 'cause'>,
): Batch {
  const { records, ids, bytes, sequencing } = send;
  const baseOffset = log.endOffset;
  const isAppendTime = settings['message.timestamp.type'] === 'LogAppendTime';
  const newestMs = records.reduce((newest, record) => Math.max(newest, record.createdAtMs), Number.NEGATIVE_INFINITY);
  return Object.freeze({
    baseOffset,
    lastOffset: baseOffset + records.length - 1,
    entries: records.map((record, index) => ({ offset: baseOffset + index, record })),
    ids,
    leaderEpoch: state.leaderEpoch,
    bytes,
    maxTimestampMs: isAppendTime ? ctx.nowMs : newestMs,
    isAppendTime,
    sequencing,
    deleteHorizonMs: null,
  });
}
