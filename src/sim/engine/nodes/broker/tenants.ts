import { OFFSETS_TOPIC } from '../../experiment/internal-topics.ts';
import { required } from '../../kernel/assert.ts';
import { sequenceError } from '../../log/idempotence.ts';
import { BATCH_HEADER_BYTES, createRecord, recordBytes } from '../../log/record-format.ts';
import { stateRecordsOf } from '../../log/state-records.ts';
import type { Context } from '../../protocol/context.ts';
import type { MessageOf } from '../../protocol/messages.ts';
import { stamp } from './append.ts';
import { answerParkedFetches } from './fetch-server.ts';
import { advanceWatermark } from './isr.ts';
import { type Broker, isUnderMinIsr, type Leadership, type Replica } from './state.ts';
import { appendBatches } from './storage.ts';

/**
 * A tenant is a coordinator that runs in this broker's process and keeps its state in one of Kafka's own topics. The
 * broker tells it which of the partitions it leads, and appends for it. After CoordinatorPartitionWriter.
 */

/** Keeps the ids of one leader's records apart from the next one's. */
const IDS_PER_EPOCH = 2 ** 20;

/** The tenant gets the whole log, or without `records` learns that the partition is no longer its own. */
export function tellTenant(ctx: Context, { broker, partition, state, log, leadership }: Replica): void {
  const tenant = broker.tenants.get(state.topic);
  if (tenant === undefined) return;
  const records = leadership && stateRecordsOf(log);
  ctx.send(tenant, { type: 'shard-role', partition, records });
}

/** Consumers sleep through the repeats that would be skipped, and this tells them that the next one may not be. */
export function wantRepeats(ctx: Context, { broker, partition, state, leadership }: Replica): void {
  const tenant = leadership && broker.tenants.get(state.topic);
  if (tenant) ctx.send(tenant, { type: 'shard-wants-repeats', partition });
}

export function onShardAppend(ctx: Context, broker: Broker, request: MessageOf<'shard-append'>): void {
  const { partition, key, id, isRepeat } = request;
  const replica = required(broker.replicas, partition);
  const { leadership, state, log } = replica;
  // A tenant hears of a lost leadership before anything else happens, and fails its own writes.
  if (!leadership) return;
  const openIn = request.records[0]?.openIn;
  const sequencing = openIn ? { ...openIn, first: 0, last: 0 } : null;
  const isFenced = sequencing !== null && sequenceError(log, sequencing) === 'InvalidProducerEpochException';
  const isStuck = isFenced || isUnderMinIsr(replica);
  // The group coordinator appends under acks=1 and waits for the watermark itself, so the minimum refuses it nothing.
  const isRefused = isFenced || (isStuck && state.topic !== OFFSETS_TOPIC);
  // Writing the same again shows only in that a follower may miss it, and so leave the ISR.
  const isSkipped = isRepeat && (isStuck || state.isr.every((member) => ctx.troubleWith(member) === null));
  if (isRefused || isSkipped) {
    ctx.cause = state.changedBy;
    ctx.send(ctx.sender, { type: 'shard-append-response', key, id, result: isSkipped ? 'skipped' : 'refused' });
    return;
  }
  wantRepeats(ctx, replica);
  const firstId = -1 - state.leaderEpoch * IDS_PER_EPOCH - log.endOffset;
  const records = request.records.map((fields, index) =>
    Object.freeze({
      ...createRecord({ ...fields, id: firstId - index, headers: {}, createdAtMs: ctx.nowMs }),
      ...fields,
    }),
  );
  const bytes = records.reduce((sum, record, index) => sum + recordBytes(record, index, 0), BATCH_HEADER_BYTES);
  appendBatches(ctx, replica, [stamp(ctx, replica, { records, ids: [], bytes, sequencing })]);
  leadership.waitingWrites.push({ key, id, endOffset: log.endOffset });
  answerParkedFetches(ctx, leadership);
  advanceWatermark(ctx, leadership);
}

export function answerWaitingWrites(ctx: Context, leadership: Leadership): void {
  const { waitingWrites, replica } = leadership;
  const { broker, state, highWatermark } = replica;
  for (let write = waitingWrites[0]; write && write.endOffset <= highWatermark; write = waitingWrites[0]) {
    waitingWrites.shift();
    if ('marker' in write) {
      broker.transactions?.settleMarker(ctx, leadership, write.marker, true);
      continue;
    }
    const tenant = required(broker.tenants, state.topic);
    ctx.send(tenant, { type: 'shard-append-response', key: write.key, id: write.id, result: 'stored' });
  }
}
