import { partitionId } from '../controller/state.ts';
import { lastOf } from '../core/deque.ts';
import { after, emitWhole, required } from '../core/events.ts';
import type { PartitionId } from '../core/facts.ts';
import { added } from '../core/lists.ts';
import { hold, release, type Task } from '../core/task.ts';
import type { World } from '../core/world.ts';
import { recordOfStep } from '../experiment/records.ts';
import type { SendStep } from '../experiment/types.ts';
import {
  BATCH_HEADER_BYTES,
  createRecord,
  type RecordData,
  recordBytes,
  upperBoundBytes,
} from '../log/record-format.ts';
import { countSent } from '../results/size.ts';
import { NO_ATTEMPTS } from './attempts.ts';
import { partitionForKey, stickyChoice } from './partitioner.ts';
import { failRecords } from './responses.ts';
import { scheduleSending, watchDeadline } from './sender.ts';
import type { PartitionQueue, Producer, ProducerBatch, SendLoop } from './state.ts';

/** The application's `send`: choose a partition and add the record to a batch. After RecordAccumulator. */

/** The default of buffer.memory. */
const BUFFER_BYTES = 32 * 2 ** 20;
const NO_HEADERS = Object.freeze({});

export function startSending(world: World, step: SendStep, stepIndex: number, task: Task): void {
  if (step.flush) hold(task);
  continueSending(world, { step, stepIndex, task, sent: 0 });
}

export function continueSending(world: World, loop: SendLoop): void {
  const { step } = loop;
  const count = step.count ?? 1;
  while (loop.sent < count) {
    const batch = sendRecord(world, loop);
    if (step.flush && batch) {
      batch.waitingLoops.push(loop);
      return;
    }
    if (step.everyMs && loop.sent < count) {
      after(world, step.everyMs, continueSending, loop);
      return;
    }
  }
  if (step.flush) release(world, loop.task);
}

/** Null if the client refuses the record outright. */
function sendRecord(world: World, loop: SendLoop): ProducerBatch | null {
  const { step, stepIndex } = loop;
  const producer = required(world.producers, step.by);
  const { key, value } = recordOfStep(step, loop.sent++);
  const id = world.records.length;
  const createdAtMs = world.nowMs - (step.ageMs ?? 0);
  const data = createRecord({ id, key, value, headers: step.headers ?? NO_HEADERS, createdAtMs }, step.size);
  const sticky =
    step.partition === undefined && key === null
      ? stickyChoice(world, producer, step.to, (id) => openBatch(queueOf(producer, id)) !== undefined)
      : null;
  const partition = sticky?.partition ?? addressedPartition(world, producer, step, key ?? '');
  countSent(world, data, producer.image.partitions.get(partition)?.replicas.length ?? 1);
  const placement = sticky ? 'sticky' : step.partition === undefined ? 'key' : 'explicit';
  emitWhole(world, {
    type: 'record-sent',
    producer: producer.name,
    partition,
    records: [id],
    placement,
    id: world.factCount,
    atMs: world.nowMs,
    cause: null,
  });
  const fits = upperBoundBytes(data) <= Math.min(producer.settings['max.request.size'], BUFFER_BYTES);
  const queue = queueOf(producer, partition);
  const bytesBefore = lastOf(queue.waiting)?.bytes ?? 0;
  const batch = fits ? accumulate(world, producer, queue, data) : null;
  world.records.push({
    data,
    producer: producer.name,
    partition,
    stepIndex,
    sentAtMs: world.nowMs,
    result: 'pending',
    offset: null,
    error: null,
    settledAtMs: null,
    attempts: NO_ATTEMPTS,
    inTransit: false,
    committedOffset: null,
    cleanedUp: null,
    lost: false,
  });
  if (!batch) failRecords(world, producer, partition, [id], 'RecordTooLargeException', 'not-retriable');
  else if (sticky) sticky.producedBytes += batch.bytes - (batch.records.length > 1 ? bytesBefore : 0);
  return batch;
}

function addressedPartition(world: World, producer: Producer, step: SendStep, key: string): PartitionId {
  const { partitions } = required(producer.image.topics, step.to);
  if (step.partition === undefined) return partitions[partitionForKey(key, partitions.length)] as PartitionId;
  // The client fetches metadata before it sends to a partition that it has not heard of.
  if (step.partition >= partitions.length) producer.image = world.controller.image;
  return partitionId(step.to, step.partition);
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
  world: World,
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
    cause: world.cause,
    waitingLoops: [],
  };
}

function accumulate(world: World, producer: Producer, queue: PartitionQueue, record: RecordData): ProducerBatch {
  const { settings } = producer;
  let batch = openBatch(queue);
  if (!batch || batch.bytes + bytesIn(batch, record) > batch.capacityBytes) {
    batch = createBatch(world, queue, Math.max(settings['batch.size'], upperBoundBytes(record)), world.nowMs);
    queue.waiting.back.push(batch);
    watchDeadline(world, producer, world.nowMs + settings['delivery.timeout.ms']);
  }
  addToBatch(batch, record);
  scheduleSending(world, producer, world.nowMs);
  return batch;
}
