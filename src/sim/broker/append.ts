import { emit, emitWhole } from '../core/events.ts';
import type { Acks, ProduceError } from '../core/facts.ts';
import { reused } from '../core/lists.ts';
import { wake } from '../core/timer.ts';
import type { World } from '../core/world.ts';
import { findDuplicate, sequenceError } from '../log/idempotence.ts';
import type { Batch } from '../log/state.ts';
import type { BatchSend } from '../producer/state.ts';
import { answerParkedFetches } from './fetch-server.ts';
import { advanceWatermark } from './isr.ts';
import { type Broker, isUnderMinIsr, type Leadership, minIsrOf, type Replica } from './state.ts';
import { appendBatches } from './storage.ts';

/** A leader takes one batch from a producer, or refuses it. After Partition.appendRecordsToLeader. */

const NOBODY: readonly number[] = [];

export type Appended = { error: ProduceError } | { error: null; leadership: Leadership; batch: Batch };

export function appendAsLeader(world: World, broker: Broker, send: BatchSend, acks: Acks): Appended {
  const { partition, ids: records, sequencing } = send;
  const replica = broker.replicas.get(partition);
  const leadership = replica?.leadership;
  if (!replica || !leadership) return refuse(world, broker, send, 'NotLeaderOrFollowerException');
  if (acks === 'all' && isUnderMinIsr(replica)) return refuse(world, broker, send, 'NotEnoughReplicasException');
  const flaw = contentError(replica, send);
  if (flaw) return refuse(world, broker, send, flaw);
  const duplicate = sequencing && findDuplicate(replica.log, sequencing);
  if (duplicate) {
    const offset = duplicate.baseOffset;
    emit(world, {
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
  if (error) return refuse(world, broker, send, error);
  const batch = stamp(world, replica, send);
  appendBatches(world, replica, [batch]);
  const { isr } = replica.state;
  if (acks === 'all')
    leadership.lastAwaited = reused(
      leadership.lastAwaited,
      isr.filter((id) => id !== broker.id),
    );
  const awaiting = acks === 'all' ? leadership.lastAwaited : NOBODY;
  const fact = emitWhole(world, {
    type: 'appended',
    broker: broker.id,
    partition,
    records,
    offset: batch.baseOffset,
    acks,
    awaiting,
    id: world.factCount,
    atMs: world.nowMs,
    cause: world.cause,
  });
  if (isUnderMinIsr(replica)) {
    const held = { broker: broker.id, partition, watermark: replica.highWatermark, isr, minIsr: minIsrOf(replica) };
    emit(world, { type: 'watermark-held', ...held }, replica.state.changedBy);
    world.cause = fact;
  }
  answerParkedFetches(world, leadership);
  wake(world, broker.lagCheck);
  advanceWatermark(world, leadership);
  if (acks !== 'all') world.cause = fact;
  return { error: null, leadership, batch };
}

function contentError({ settings }: Replica, { bytes, records }: BatchSend): ProduceError | null {
  if (bytes > settings['max.message.bytes']) return 'RecordTooLargeException';
  const needsKeys = settings['cleanup.policy'] !== 'delete';
  if (needsKeys && records.some((record) => record.key === null)) return 'InvalidRecordException';
  return bytes > settings['segment.bytes'] ? 'RecordBatchTooLargeException' : null;
}

function refuse(world: World, broker: Broker, { partition, ids: records }: BatchSend, error: ProduceError): Appended {
  const replica = broker.replicas.get(partition);
  const isAboutRole = error === 'NotLeaderOrFollowerException' || error === 'NotEnoughReplicasException';
  const values = { partition, records, error, isr: replica?.state.isr ?? [], minIsr: replica ? minIsrOf(replica) : 0 };
  emit(
    world,
    { type: 'append-refused', broker: broker.id, ...values },
    (isAboutRole ? replica?.state.changedBy : null) ?? world.cause,
  );
  return { error };
}

function stamp(world: World, { log, state, settings }: Replica, send: BatchSend): Batch {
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
    maxTimestampMs: isAppendTime ? world.nowMs : newestMs,
    isAppendTime,
    sequencing,
    deleteHorizonMs: null,
  });
}
