import { assert, required } from '../../kernel/assert.ts';
import { remove } from '../../kernel/deque.ts';
import type { FactId } from '../../kernel/state.ts';
import { withError } from '../../protocol/attempts.ts';
import type { Context } from '../../protocol/context.ts';
import type { FactValues, ProduceError } from '../../protocol/facts.ts';
import type { BatchAnswer, BatchRefusal, MessageOf, SentBatch } from '../../protocol/messages.ts';
import { continueSending, piecesOf, retryBlocked } from './accumulator.ts';
import { noteDisconnected, refreshMetadata, retryBackoffMs } from './connections.ts';
import { scheduleSending } from './sender.ts';
import { requeue, startNewEpoch } from './sequences.ts';
import { type Connection, type Producer, type ProducerBatch, setAttempts } from './state.ts';

/** What becomes of a batch when its answer comes, or doesn't. After Sender.completeBatch. */

type FailureReason = FactValues['send-failed']['reason'];

const FINAL_ERRORS: readonly ProduceError[] = [
  'RecordTooLargeException',
  'RecordBatchTooLargeException',
  'InvalidRecordException',
  'InvalidTopicException',
  'InvalidTimestampException',
  'InvalidProducerEpochException',
  'InvalidPidMappingException',
];

export function onProduceResponse(
  ctx: Context,
  producer: Producer,
  { socketId, answers }: MessageOf<'produce-response'>,
): void {
  const connection = required(producer.connections, ctx.sender);
  if (connection.socketId !== socketId) return;
  const request = connection.inFlight.shift();
  assert(request?.sends.length === answers.length, 'responses come in the order of their requests');
  for (let place = 0; place < answers.length; place++) {
    const answer = answers[place] as BatchAnswer;
    const batch = request.batches[place] as ProducerBatch;
    const send = request.sends[place] as SentBatch;
    ctx.cause = answer.cause;
    if (answer.error === null) completeAcked(ctx, connection, batch, send, answer);
    else handleError(ctx, connection, batch, send, answer);
  }
  scheduleSending(ctx, producer, ctx.nowMs);
}

export function onConnectionClosed(
  ctx: Context,
  producer: Producer,
  { socketId }: MessageOf<'connection-closed'>,
): void {
  const connection = required(producer.connections, ctx.sender);
  if (connection.socketId !== socketId) return;
  if (connection.isUsed) abandonSocket(ctx, connection, 'NetworkException', ctx.cause);
  else connection.socketId = null;
}

/** The producer can't know which of the unanswered requests were appended. */
export function abandonSocket(ctx: Context, connection: Connection, error: ProduceError, cause: FactId | null): void {
  ctx.send(connection.broker, { type: 'disconnect', socketId: connection.socketId as number });
  noteDisconnected(ctx, connection);
  for (const { sends, batches } of connection.inFlight.splice(0)) {
    for (const [place, send] of sends.entries()) {
      ctx.cause = cause ?? send.cause;
      handleError(ctx, connection, batches[place] as ProducerBatch, send, { error });
    }
  }
  scheduleSending(ctx, connection.producer, ctx.nowMs);
}

function handleError(
  ctx: Context,
  { producer, broker }: Connection,
  batch: ProducerBatch,
  send: SentBatch,
  { error, invalid }: BatchRefusal,
): void {
  const { partition, ids: records } = send;
  setAttempts(ctx, batch, withError(batch.attempts, error));
  if (error === 'NotLeaderOrFollowerException') refreshMetadata(ctx, producer);
  if (batch.isDone) return;
  const attempts = batch.attempts.length;
  if (error === 'RecordTooLargeException' && records.length > 1) splitBatch(ctx, producer, batch);
  else if (FINAL_ERRORS.includes(error)) failBatch(ctx, producer, batch, error, 'not-retriable', invalid);
  else if (attempts > producer.settings.retries) failBatch(ctx, producer, batch, error, 'no-retries-left');
  else {
    // With no earlier batch left to fill the gap, the broker has lost or never got records that came before.
    const isGapForGood = batch.queue.outstanding[0] === batch && send.sequencing === batch.sequencing;
    // A batch that a later one has overtaken keeps its number, and so times out rather than land out of order.
    const isOvertaken = (send.sequencing?.first ?? 0) <= batch.queue.lastAckedSequence;
    if (error === 'OutOfOrderSequenceException' && isGapForGood && !isOvertaken) {
      if (producer.transactions) {
        failBatch(ctx, producer, batch, error, 'not-retriable');
        return;
      }
      startNewEpoch(producer, batch.queue);
    }
    batch.cause = ctx.emit({
      type: 'attempt-failed',
      producer: producer.name,
      broker,
      partition,
      records,
      error,
      attempt: attempts,
    });
    batch.retryAtMs = ctx.nowMs + retryBackoffMs(ctx, producer, attempts - 1);
    requeue(batch);
  }
}

/** After RecordAccumulator.splitAndReenqueue. The pieces share out the batch's sequence numbers, and so keep its place. */
function splitBatch(ctx: Context, producer: Producer, batch: ProducerBatch): void {
  const { queue, sequencing } = batch;
  const pieces = piecesOf(ctx, producer, batch);
  let next = sequencing?.first ?? 0;
  for (const piece of pieces) {
    setAttempts(ctx, piece, piece.attempts);
    piece.sequencing = sequencing && { ...sequencing, first: next, last: next + piece.ids.length - 1 };
    next += piece.ids.length;
  }
  pieces.at(-1)?.waitingLoops.push(...batch.waitingLoops.splice(0));
  if (sequencing) queue.outstanding.splice(queue.outstanding.indexOf(batch), 0, ...pieces);
  retire(ctx, producer, batch);
  for (const piece of pieces.reverse()) requeue(piece);
}

export function retire(ctx: Context, producer: Producer, batch: ProducerBatch): void {
  const { queue } = batch;
  batch.isDone = true;
  producer.bufferedBytes -= batch.capacityBytes;
  if (producer.blocked) ctx.after(0, retryBlocked, producer);
  const index = queue.outstanding.indexOf(batch);
  if (index === 0) queue.outstanding.shift();
  else if (index > 0) queue.outstanding.splice(index, 1);
  producer.transactions?.hooks.onProgress(ctx, producer);
  for (const loop of batch.waitingLoops) ctx.after(0, continueSending, loop);
}

function completeAcked(
  ctx: Context,
  { producer, broker }: Connection,
  batch: ProducerBatch,
  send: SentBatch,
  answer: Extract<BatchAnswer, { error: null }>,
): void {
  const { partition, ids } = send;
  const { offset, holders } = answer;
  if (batch.isDone) return;
  const { queue } = batch;
  if (send.sequencing?.epoch === queue.epoch)
    queue.lastAckedSequence = Math.max(queue.lastAckedSequence, send.sequencing.last);
  const { acks } = producer.settings;
  const latencyMs = ctx.nowMs - batch.createdAtMs;
  ctx.emitStamped({
    type: 'send-acked',
    producer: producer.name,
    broker,
    partition,
    records: ids,
    offset,
    acks,
    latencyMs,
    holders,
    id: ctx.nextFactId,
    atMs: ctx.nowMs,
    cause: ctx.cause,
  });
  retire(ctx, producer, batch);
}

/** Under `acks=0` a send succeeds as soon as it is written to the socket. */
export function completeUnconfirmed(
  ctx: Context,
  producer: Producer,
  batch: ProducerBatch,
  { partition, ids, cause }: SentBatch,
): void {
  ctx.emit({ type: 'send-unconfirmed', producer: producer.name, partition, records: ids }, cause);
  retire(ctx, producer, batch);
}

export function failBatch(
  ctx: Context,
  producer: Producer,
  batch: ProducerBatch,
  error: ProduceError,
  reason: FailureReason,
  invalid?: BatchRefusal['invalid'],
): void {
  const { queue } = batch;
  if (batch.isWaiting) remove(queue.waiting, batch);
  queue.needsNewEpoch ||= batch.sequencing !== null;
  // The broker names the records that it found invalid, and the client gives their neighbours a plain exception.
  // With several of them, it can't tell what was wrong with each.
  const blamed = new Set(invalid ?? batch.ids);
  const ofBlamed = invalid && invalid.length > 1 ? 'InvalidRecordException' : error;
  const errors = batch.ids.map((id) => (blamed.has(id) ? ofBlamed : 'KafkaException'));
  const { cause } = ctx;
  const afterMs = ctx.nowMs - batch.createdAtMs;
  for (const own of new Set(errors)) {
    const records = batch.ids.filter((_, index) => errors[index] === own);
    ctx.emit(
      {
        type: 'send-failed',
        producer: producer.name,
        partition: queue.partition,
        records,
        error: own,
        reason,
        afterMs,
      },
      cause,
    );
  }
  producer.transactions?.hooks.onFailure(ctx, producer, batch, error, reason);
  retire(ctx, producer, batch);
  scheduleSending(ctx, producer, ctx.nowMs);
}
