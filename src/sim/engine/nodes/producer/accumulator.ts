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
import type { PartitionId } from '../../protocol/facts.ts';
import { CONTROLLER, requestFor } from '../../protocol/messages.ts';
import { partitionId } from '../../protocol/metadata.ts';
import { partitionForKey, stickyChoice } from './partitioner.ts';
import { scheduleSending, watchDeadline } from './sender.ts';
import type { PartitionQueue, Producer, ProducerBatch, SendLoop } from './state.ts';

/** The application's `send`: choose a partition and add the record to a batch. After RecordAccumulator. */

/** The default of buffer.memory. */
const BUFFER_BYTES = 32 * 2 ** 20;
const NO_HEADERS = Object.freeze({});

export function startSending(ctx: Context, producer: Producer, step: Command<'send'>): void {
  if (step.flush) hold(step.task);
  continueSending(ctx, { producer, step, sent: 0 });
}

export function continueSending(ctx: Context, loop: SendLoop): void {
  const { producer, step } = loop;
  // The client fetches metadata before it sends to a partition that it has not heard of.
  if (step.partition !== undefined && step.partition >= required(producer.image.topics, step.to).partitions.length) {
    ctx.send(CONTROLLER, requestFor(producer.image));
  }
  const count = step.count ?? 1;
  while (loop.sent < count) {
    const batch = sendRecord(ctx, loop);
    if (step.flush && batch) {
      batch.waitingLoops.push(loop);
      return;
    }
    if (step.everyMs && loop.sent < count) {
      ctx.after(step.everyMs, continueSending, loop);
      return;
    }
  }
  if (step.flush) ctx.release(step.task);
}

/** Null if the client refuses the record outright. */
function sendRecord(ctx: Context, loop: SendLoop): ProducerBatch | null {
  const { producer, step } = loop;
  const { key, value } = recordOfStep(step, loop.sent++);
  const id = ctx.serial();
  const createdAtMs = ctx.nowMs - (step.ageMs ?? 0);
  const data = createRecord({ id, key, value, headers: step.headers ?? NO_HEADERS, createdAtMs }, step.size);
  const sticky =
    step.partition === undefined && key === null
      ? stickyChoice(ctx, producer, step.to, (id) => openBatch(queueOf(producer, id)) !== undefined)
      : null;
  const partition = sticky?.partition ?? addressedPartition(producer, step, key ?? '');
  ctx.note({ type: 'record-created', data, producer: producer.name, partition, stepIndex: step.stepIndex });
  const placement = sticky ? 'sticky' : step.partition === undefined ? 'key' : 'explicit';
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
  const fits = upperBoundBytes(data) <= Math.min(producer.settings['max.request.size'], BUFFER_BYTES);
  const queue = queueOf(producer, partition);
  const bytesBefore = lastOf(queue.waiting)?.bytes ?? 0;
  const batch = fits ? accumulate(ctx, producer, queue, data) : null;
  if (!batch) {
    const failure = { error: 'RecordTooLargeException', reason: 'not-retriable', afterMs: 0 } as const;
    ctx.emit({ type: 'send-failed', producer: producer.name, partition, records: [id], ...failure });
  } else if (sticky) sticky.producedBytes += batch.bytes - (batch.records.length > 1 ? bytesBefore : 0);
  return batch;
}

function addressedPartition({ image }: Producer, step: SendStep, key: string): PartitionId {
  if (step.partition !== undefined) return partitionId(step.to, step.partition);
  const { partitions } = required(image.topics, step.to);
  return partitions[partitionForKey(key, partitions.length)] as PartitionId;
}

function queueOf(producer: Producer, partition: PartitionId): PartitionQueue {
  let queue = producer.queues.get(partition);
  if (!queue) {
    queue = {
      partition,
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

export function addToBatch(batch: ProducerBatch, record: RecordData): void {
  batch.bytes += bytesIn(batch, record);
  batch.records = added(batch.records, record);
  batch.ids = added(batch.ids, record.id);
}

export function createBatch(
  ctx: Context,
  queue: PartitionQueue,
  capacityBytes: number,
  createdAtMs: number,
): ProducerBatch {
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
    blockedOn: undefined,
    cause: ctx.cause,
    waitingLoops: [],
  };
}

function accumulate(ctx: Context, producer: Producer, queue: PartitionQueue, record: RecordData): ProducerBatch {
  const { settings } = producer;
  let batch = openBatch(queue);
  if (!batch || batch.bytes + bytesIn(batch, record) > batch.capacityBytes) {
    batch = createBatch(ctx, queue, Math.max(settings['batch.size'], upperBoundBytes(record)), ctx.nowMs);
    queue.waiting.back.push(batch);
    watchDeadline(ctx, producer, ctx.nowMs + settings['delivery.timeout.ms']);
  }
  addToBatch(batch, record);
  scheduleSending(ctx, producer, ctx.nowMs);
  return batch;
}
