import { recordOfStep } from '../../experiment/records.ts';
import type { SendStep } from '../../experiment/types.ts';
import { required } from '../../kernel/assert.ts';
import { lastOf } from '../../kernel/deque.ts';
import { added } from '../../kernel/lists.ts';
import { hold } from '../../kernel/task.ts';
import {
  BATCH_HEADER_BYTES,
  createRecord,
  type RecordData,
  recordBytes,
  upperBoundBytes,
} from '../../log/record-format.ts';
import { NO_ATTEMPTS } from '../../protocol/attempts.ts';
import type { Command, Context } from '../../protocol/context.ts';
import type { FactValues, PartitionId } from '../../protocol/facts.ts';
import { CONTROLLER, requestFor } from '../../protocol/messages.ts';
import { partitionId } from '../../protocol/metadata.ts';
import { partitionForKey, stickyChoice } from './partitioner.ts';
import { markBusy, scheduleSending, watchDeadline } from './sender.ts';
import type { BlockedCall, PartitionQueue, Placement, Producer, ProducerBatch, SendCall, SendLoop } from './state.ts';

/** The application's `send`: choose a partition and add the record to a batch. After RecordAccumulator. */

const NO_HEADERS = Object.freeze({});

export function startSending(ctx: Context, producer: Producer, step: Command<'send'>): void {
  if (!step.everyMs) hold(step.task);
  continueSending(ctx, { producer, step, startMs: ctx.nowMs, sent: 0 });
}

export function continueSending(ctx: Context, loop: SendLoop): void {
  const { producer, step } = loop;
  // The client fetches metadata before it sends to a partition that it has not heard of.
  if (step.partition !== undefined && step.partition >= required(producer.image.topics, step.to).partitions.length) {
    ctx.send(CONTROLLER, requestFor(producer.image));
  }
  while (loop.sent < (step.count ?? 1)) {
    if (producer.blocked) {
      producer.blocked.behind.push(loop);
      return;
    }
    if (producer.transactions?.calls.length) {
      producer.transactions.heldLoops.push(loop);
      return;
    }
    const call = beginCall(ctx, loop);
    const batch = accumulate(ctx, call);
    if (batch === 'no-memory') {
      block(ctx, call);
      return;
    }
    if (!goesOnAtOnce(ctx, loop, batch)) return;
  }
  if (!step.everyMs) ctx.release(step.task);
}

/** Otherwise arranges for the loop to go on later. A stream that was held up catches up with its timetable. */
function goesOnAtOnce(ctx: Context, loop: SendLoop, batch: ProducerBatch | null): boolean {
  const { flush, everyMs, count = 1 } = loop.step;
  if (flush && batch) batch.waitingLoops.push(loop);
  else if (everyMs && loop.sent < count) {
    ctx.after(Math.max(0, loop.startMs + loop.sent * everyMs - ctx.nowMs), continueSending, loop);
  } else return true;
  return false;
}

function block(ctx: Context, call: SendCall): void {
  const { loop, queue, data } = call;
  const { producer } = loop;
  const values = { producer: producer.name, partition: queue.partition, records: [data.id] };
  producer.blocked = { ...call, cause: ctx.emit({ type: 'buffer-full', ...values }), behind: [] };
  ctx.after(producer.settings['max.block.ms'], giveUp, producer.blocked);
  scheduleSending(ctx, producer, ctx.nowMs);
}

export function retryBlocked(ctx: Context, { blocked }: Producer): void {
  if (!blocked) return;
  ctx.cause = blocked.cause;
  const batch = accumulate(ctx, blocked);
  if (batch !== 'no-memory') unblock(ctx, blocked, batch);
}

function giveUp(ctx: Context, call: BlockedCall): void {
  const { blocked, settings } = call.loop.producer;
  if (blocked !== call) return;
  unblock(ctx, call, failCall(ctx, call, 'BufferExhaustedException', 'block-timeout', settings['max.block.ms']));
}

export function unblock(ctx: Context, { loop, behind }: BlockedCall, batch: ProducerBatch | null): void {
  loop.producer.blocked = null;
  if (goesOnAtOnce(ctx, loop, batch)) continueSending(ctx, loop);
  for (const next of behind) continueSending(ctx, next);
}

type Failure = FactValues['send-failed'];

function failCall(
  ctx: Context,
  { loop, queue: { partition }, data }: SendCall,
  error: Failure['error'],
  reason: Failure['reason'] = 'not-retriable',
  afterMs = 0,
): null {
  ctx.emit({
    type: 'send-failed',
    producer: loop.producer.name,
    partition,
    records: [data.id],
    error,
    reason,
    afterMs,
  });
  loop.producer.transactions?.hooks.onFailure(ctx, loop.producer, null, error, reason);
  return null;
}

function beginCall(ctx: Context, loop: SendLoop): SendCall {
  const { producer, step } = loop;
  const { key, value } = recordOfStep(step, loop.sent++);
  const id = ctx.serial();
  const createdAtMs = ctx.nowMs - (step.ageMs ?? 0) + (step.aheadMs ?? 0);
  const data = createRecord({ id, key, value, headers: step.headers ?? NO_HEADERS, createdAtMs }, step.size);
  const { partition, placement, sticky } = place(ctx, producer, step, key);
  ctx.note({ type: 'record-created', data, producer: producer.name, partition, stepIndex: step.stepIndex });
  ctx.emitStamped({
    type: 'record-sent',
    producer: producer.name,
    partition,
    records: [id],
    placement,
    id: ctx.nextFactId,
    atMs: ctx.nowMs,
    cause: null,
  });
  return { loop, data, queue: queueOf(producer, partition), sticky };
}

function place(ctx: Context, producer: Producer, { to, partition }: SendStep, key: string | null): Placement {
  if (partition !== undefined) return { partition: partitionId(to, partition), placement: 'explicit' };
  if (producer.placeAsOther) return producer.placeAsOther(ctx, producer, to, key);
  if (key === null) {
    const sticky = stickyChoice(ctx, producer, to, (id) => openBatch(queueOf(producer, id)) !== undefined);
    return { partition: sticky.partition, placement: 'sticky', sticky };
  }
  const { partitions } = required(producer.image.topics, to);
  return { partition: partitions[partitionForKey(key, partitions.length)] as PartitionId, placement: 'key' };
}

function queueOf(producer: Producer, partition: PartitionId): PartitionQueue {
  let queue = producer.queues.get(partition);
  if (!queue) {
    queue = {
      partition,
      rank: producer.queues.size,
      waiting: { front: [], back: [] },
      outstanding: [],
      epoch: 0,
      nextSequence: 0,
      lastAckedSequence: -1,
      needsNewEpoch: false,
    };
    producer.queues.set(partition, queue);
  }
  return queue;
}

/** The last batch, if records may still join it. */
export function openBatch({ waiting }: PartitionQueue): ProducerBatch | undefined {
  const last = lastOf(waiting);
  return last && last.attempts.length === 0 && last.bytes < last.capacityBytes ? last : undefined;
}

function bytesIn(batch: ProducerBatch, record: RecordData): number {
  return recordBytes(record, batch.records.length, record.createdAtMs - (batch.records[0] ?? record).createdAtMs);
}

function addToBatch(batch: ProducerBatch, record: RecordData): void {
  batch.bytes += bytesIn(batch, record);
  batch.records = added(batch.records, record);
  batch.ids = added(batch.ids, record.id);
}

function createBatch(ctx: Context, queue: PartitionQueue, capacityBytes: number, createdAtMs: number): ProducerBatch {
  return {
    queue,
    createdAtMs,
    capacityBytes,
    records: [],
    ids: [],
    bytes: BATCH_HEADER_BYTES,
    attempts: NO_ATTEMPTS,
    triedEpoch: -1,
    retryAtMs: 0,
    sequencing: null,
    isDone: false,
    isWaiting: true,
    blockedOn: undefined,
    cause: ctx.cause,
    waitingLoops: [],
  };
}

/** A piece of a split batch takes nothing from `buffer.memory`, and has no room for new records. */
export const isPiece = ({ capacityBytes }: ProducerBatch): boolean => capacityBytes === 0;

/** After ProducerBatch.split: first by `batch.size`, which changes nothing without compression, and then by halves. */
export function piecesOf(ctx: Context, { settings }: Producer, batch: ProducerBatch): ProducerBatch[] {
  const { queue, records, bytes, createdAtMs } = batch;
  const largest = records.reduce((most, record) => Math.max(most, upperBoundBytes(record)), 0);
  const targetBytes = isPiece(batch) ? Math.max(largest, bytes >> 1) : settings['batch.size'];
  const pieces: ProducerBatch[] = [];
  let roomBytes = 0;
  for (const record of records) {
    let piece = pieces.at(-1);
    if (!piece || piece.bytes + bytesIn(piece, record) > roomBytes) {
      piece = createBatch(ctx, queue, 0, createdAtMs);
      pieces.push(piece);
      roomBytes = Math.max(targetBytes, upperBoundBytes(record));
    }
    addToBatch(piece, record);
  }
  return pieces;
}

/** Null if the client refuses the record outright. A new batch takes its whole capacity from `buffer.memory`. */
function accumulate(ctx: Context, call: SendCall): ProducerBatch | null | 'no-memory' {
  const { loop, queue, data, sticky } = call;
  const { producer } = loop;
  const { settings, transactions } = producer;
  const [mostBytes, memoryBytes] = [upperBoundBytes(data), settings['buffer.memory']];
  if (mostBytes > Math.min(settings['max.request.size'], memoryBytes))
    return failCall(ctx, call, 'RecordTooLargeException');
  const refusal = transactions?.hooks.refusal(transactions);
  if (refusal) return failCall(ctx, call, refusal, 'transaction-over');
  let batch = openBatch(queue);
  if (!batch || batch.bytes + bytesIn(batch, data) > batch.capacityBytes) {
    const capacityBytes = Math.max(settings['batch.size'], mostBytes);
    if (capacityBytes > memoryBytes) return failCall(ctx, call, 'IllegalArgumentException');
    if (producer.bufferedBytes + capacityBytes > memoryBytes) return 'no-memory';
    producer.bufferedBytes += capacityBytes;
    batch = createBatch(ctx, queue, capacityBytes, ctx.nowMs);
    queue.waiting.back.push(batch);
    markBusy(producer, queue);
    watchDeadline(ctx, producer, ctx.nowMs + settings['delivery.timeout.ms']);
  }
  const bytesBefore = batch.records.length > 0 ? batch.bytes : 0;
  addToBatch(batch, data);
  if (sticky) sticky.producedBytes += batch.bytes - bytesBefore;
  scheduleSending(ctx, producer, ctx.nowMs);
  // Kafka checks for a transaction only now, so the record stays in its batch and may go with the next one.
  if (transactions?.hooks.admit(transactions, call) === false)
    return failCall(ctx, call, 'IllegalStateException', 'transaction-over');
  return batch;
}
