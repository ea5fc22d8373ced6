import { insertAt, itemsOf, remove } from '../core/deque.ts';
import { after, emit, emitWhole, required } from '../core/events.ts';
import type { FactValues, PartitionId, ProduceError, RecordId } from '../core/facts.ts';
import type { World } from '../core/world.ts';
import { auditAcknowledgement, auditFailure, recordsOf } from '../results/losses.ts';
import { stalledBy } from '../results/stalls.ts';
import { addToBatch, continueSending, createBatch } from './accumulator.ts';
import { withError } from './attempts.ts';
import { noteDisconnected, refreshMetadata, retryBackoffMs } from './connections.ts';
import { scheduleSending } from './sender.ts';
import { requeue, startNewEpoch } from './sequences.ts';
import {
  type BatchAnswer,
  type BatchSend,
  type ProduceRequest,
  type Producer,
  type ProducerBatch,
  type SentRecord,
  type Socket,
  setAttempts,
} from './state.ts';

/** What becomes of a batch when its answer comes, or doesn't. After Sender.completeBatch. */

type FailureReason = FactValues['send-failed']['reason'];

const FINAL_ERRORS: readonly ProduceError[] = [
  'RecordTooLargeException',
  'RecordBatchTooLargeException',
  'InvalidRecordException',
  'InvalidProducerEpochException',
];

export function receiveProduceResponse(world: World, request: ProduceRequest): void {
  const { socket } = request;
  if (socket.closedByClient) return;
  socket.inFlight.shift();
  for (const send of request.sends) {
    const { answer } = send;
    world.cause = answer?.cause ?? null;
    if (answer?.error === null) completeAcked(world, socket.producer, send, answer);
    else if (answer) handleError(world, socket.producer, send, answer.error);
  }
  scheduleSending(world, socket.producer, world.nowMs);
}

export function onConnectionLost(world: World, socket: Socket): void {
  if (socket.closedByClient) return;
  if (socket.isUsed) abandonSocket(world, socket, 'NetworkException');
  else required(socket.producer.connections, socket.broker.id).socket = null;
}

/** The producer can't know which of the unanswered requests were appended. */
export function abandonSocket(world: World, socket: Socket, error: ProduceError): void {
  const { producer, broker } = socket;
  socket.closedByClient = true;
  noteDisconnected(world, required(producer.connections, broker.id));
  for (const send of socket.inFlight.splice(0).flatMap((request) => request.sends)) {
    world.cause = socket.closedBy ?? stalledBy(world, broker.replicas.get(send.partition)) ?? send.cause;
    handleError(world, producer, send, error);
  }
  scheduleSending(world, producer, world.nowMs);
}

function handleError(world: World, producer: Producer, send: BatchSend, error: ProduceError): void {
  const { batch, broker, partition, ids: records } = send;
  setAttempts(world, batch, withError(batch.attempts, send.attempt, error));
  if (error === 'NotLeaderOrFollowerException') refreshMetadata(world, producer);
  if (batch.isDone) return;
  const attempts = batch.attempts.length;
  if (error === 'RecordTooLargeException' && records.length > 1) splitBatch(world, batch);
  else if (FINAL_ERRORS.includes(error)) failBatch(world, producer, batch, error, 'not-retriable');
  else if (attempts > producer.settings.retries) failBatch(world, producer, batch, error, 'no-retries-left');
  else {
    // With no earlier batch left to fill the gap, the broker has lost or never got records that came before.
    const isGapForGood = batch.queue.outstanding[0] === batch && send.sequencing === batch.sequencing;
    // A batch that a later one has overtaken keeps its number, and so times out rather than land out of order.
    const isOvertaken = (send.sequencing?.first ?? 0) <= batch.queue.lastAckedSequence;
    if (error === 'OutOfOrderSequenceException' && isGapForGood && !isOvertaken) startNewEpoch(producer, batch.queue);
    batch.cause = emit(world, {
      type: 'attempt-failed',
      producer: producer.name,
      broker,
      partition,
      records,
      error,
      attempt: attempts,
    });
    batch.retryAtMs = world.nowMs + retryBackoffMs(world, producer, attempts - 1);
    requeue(batch);
  }
}

function splitBatch(world: World, batch: ProducerBatch): void {
  const { queue, records } = batch;
  const middle = records.length >> 1;
  const halves = [records.slice(0, middle), records.slice(middle)].map((part) => {
    const half = createBatch(world, queue, 0, batch.createdAtMs);
    for (const record of part) addToBatch(half, record);
    setAttempts(world, half, half.attempts);
    return half;
  });
  halves[1]?.waitingLoops.push(...batch.waitingLoops.splice(0));
  queue.needsNewEpoch ||= batch.sequencing !== null;
  retire(world, batch);
  const retrying = itemsOf(queue.waiting).filter((other) => other.sequencing).length;
  for (const [index, half] of halves.entries()) insertAt(queue.waiting, retrying + index, half);
}

function retire(world: World, batch: ProducerBatch): void {
  const { queue } = batch;
  batch.isDone = true;
  const index = queue.outstanding.indexOf(batch);
  if (index === 0) queue.outstanding.shift();
  else if (index > 0) queue.outstanding.splice(index, 1);
  for (const loop of batch.waitingLoops) after(world, 0, continueSending, loop);
}

function completeAcked(
  world: World,
  producer: Producer,
  send: BatchSend,
  answer: Extract<BatchAnswer, { error: null }>,
): void {
  const { batch, partition, ids, broker } = send;
  const { offset, holders } = answer;
  if (batch.isDone) return;
  const { queue } = batch;
  if (send.sequencing?.epoch === queue.epoch)
    queue.lastAckedSequence = Math.max(queue.lastAckedSequence, send.sequencing.last);
  for (let index = 0; index < ids.length; index++) {
    const record = world.records[ids[index] as RecordId] as SentRecord;
    record.result = 'acked';
    record.offset = offset + index;
    record.settledAtMs = world.nowMs;
  }
  const { acks } = producer.settings;
  const latencyMs = world.nowMs - batch.createdAtMs;
  emitWhole(world, {
    type: 'send-acked',
    producer: producer.name,
    broker,
    partition,
    records: ids,
    offset,
    acks,
    latencyMs,
    holders,
    id: world.factCount,
    atMs: world.nowMs,
    cause: world.cause,
  });
  auditAcknowledgement(world, partition, broker, answer.leaderEpoch);
  retire(world, batch);
}

/** Under `acks=0` a send succeeds as soon as it is written to the socket. */
export function completeUnconfirmed(
  world: World,
  producer: Producer,
  { batch, partition, ids, cause }: BatchSend,
): void {
  for (const record of recordsOf(world, ids)) {
    record.result = 'unconfirmed';
    record.inTransit = true;
    record.settledAtMs = world.nowMs;
  }
  emit(world, { type: 'send-unconfirmed', producer: producer.name, partition, records: ids }, cause);
  retire(world, batch);
}

export function failBatch(
  world: World,
  producer: Producer,
  batch: ProducerBatch,
  error: ProduceError,
  reason: FailureReason,
): void {
  const { queue } = batch;
  remove(queue.waiting, batch);
  queue.needsNewEpoch ||= batch.sequencing !== null;
  // The broker names the records that it found invalid, and the client gives their neighbours a plain exception.
  const errors = batch.records.map(({ key }) =>
    error === 'InvalidRecordException' && key !== null ? 'KafkaException' : error,
  );
  const cause = world.cause;
  for (const own of new Set(errors)) {
    world.cause = cause;
    const ids = batch.ids.filter((_, index) => errors[index] === own);
    failRecords(world, producer, queue.partition, ids, own, reason);
  }
  auditFailure(world, queue.partition, batch.ids);
  retire(world, batch);
  scheduleSending(world, producer, world.nowMs);
}

export function failRecords(
  world: World,
  producer: Producer,
  partition: PartitionId,
  ids: readonly RecordId[],
  error: ProduceError,
  reason: FailureReason,
): void {
  const records = recordsOf(world, ids);
  for (const record of records) Object.assign(record, { result: 'failed', error, settledAtMs: world.nowMs });
  const afterMs = world.nowMs - (records[0]?.sentAtMs ?? world.nowMs);
  emit(world, { type: 'send-failed', producer: producer.name, partition, records: ids, error, reason, afterMs });
}
