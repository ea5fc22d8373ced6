import { OFFSETS_TOPIC, TRANSACTIONS_TOPIC } from '../../experiment/internal-topics.ts';
import type { Context } from '../../protocol/context.ts';
import type { ProduceError, TransactionCall } from '../../protocol/facts.ts';
import {
  CONTROLLER,
  COORDINATOR,
  coordinatorOn,
  type MessageOf,
  transactionCoordinatorOn,
} from '../../protocol/messages.ts';
import { patientBackoffMs } from '../../protocol/relay.ts';
import type { GroupOffsets } from '../../protocol/transaction-messages.ts';
import { refreshMetadata } from './connections.ts';
import { failBatch } from './responses.ts';
import { scheduleSending, watchDeadline } from './sender.ts';
import { restartSequences } from './sequences.ts';
import { type Producer, unfinishedBatches } from './state.ts';
import { onRequestDone } from './transaction-calls.ts';
import { type Request, transactionsOf } from './transaction-state.ts';

/** The network thread's part: one request to a coordinator at a time, and an ending only after the last batch. */

const isEnding = ({ call }: Request): boolean => call === 'commit' || call === 'abort';

export function enqueue(
  ctx: Context,
  producer: Producer,
  call: TransactionCall,
  offsets: GroupOffsets | null,
): Request {
  const request: Request = { producer, call, offsets, id: 0, stage: 'queued', error: null, patientSinceMs: ctx.nowMs };
  transactionsOf(producer).requests.push(request);
  ctx.after(0, proceed, producer);
  return request;
}

export function enterError(ctx: Context, producer: Producer, status: 'abortable' | 'fatal', error: ProduceError): void {
  const transactions = transactionsOf(producer);
  if (transactions.status === 'fatal' || (transactions.status === 'aborting' && status === 'abortable')) return;
  if (transactions.status !== status)
    ctx.emit({ type: 'transaction-doomed', producer: producer.name, error, isFatal: status === 'fatal' });
  transactions.status = status;
  transactions.lastError = error;
  ctx.after(0, proceed, producer);
}

export function proceed(ctx: Context, producer: Producer): void {
  const transactions = transactionsOf(producer);
  const { status, lastError, requests, hasStarted } = transactions;
  const reason = lastError ?? (status === 'aborting' ? 'TransactionAbortedException' : null);
  const { cause } = ctx;
  for (const batch of reason ? unfinishedBatches(producer) : []) {
    ctx.cause = cause ?? batch.cause;
    if (reason && (status === 'fatal' || !batch.sequencing))
      failBatch(ctx, producer, batch, reason, 'transaction-over');
  }
  ctx.cause = cause;
  const [request] = requests;
  if (request?.stage !== 'queued' || (isEnding(request) && unfinishedBatches(producer).length > 0)) return;
  if (lastError) finish(ctx, request, lastError);
  else if (isEnding(request) && !hasStarted) succeed(ctx, request);
  else send(ctx, request);
}

function finish(ctx: Context, request: Request, error: ProduceError | null): void {
  const { producer } = request;
  transactionsOf(producer).requests.shift();
  request.stage = 'done';
  request.error = error;
  onRequestDone(ctx, request);
  watchDeadline(ctx, producer, ctx.nowMs);
  scheduleSending(ctx, producer, ctx.nowMs);
  ctx.after(0, proceed, producer);
}

function succeed(ctx: Context, request: Request): void {
  const { producer, call } = request;
  const transactions = transactionsOf(producer);
  if (call !== 'send-offsets') Object.assign(transactions, { status: 'ready', partitions: [], hasStarted: false });
  if (call === 'commit' || call === 'abort')
    ctx.emit({ type: 'transaction-ended', producer: producer.name, result: call });
  finish(ctx, request, null);
}

function send(ctx: Context, request: Request): void {
  const { producer, call, offsets } = request;
  const { id: producerId, settings, image, name } = producer;
  const { coordinators, epoch } = transactionsOf(producer);
  const transactionalId = settings['transactional.id'];
  const [topic, outside] = offsets
    ? [OFFSETS_TOPIC, COORDINATOR]
    : [TRANSACTIONS_TOPIC, transactionCoordinatorOn(null)];
  const address = image.topics.has(topic) ? coordinators.get(offsets?.group ?? '') : outside;
  if (address === undefined) {
    request.stage = 'finding';
    ctx.send(CONTROLLER, { type: 'find-coordinator', topic, key: offsets?.group ?? transactionalId });
    return;
  }
  const id = wait(ctx, request, 'sent', settings['request.timeout.ms']);
  const own = { id, transactionalId, producerId, epoch };
  if (offsets) ctx.send(address, { type: 'transaction-offset-commit', ...own, ...offsets, producer: name });
  else if (call === 'commit' || call === 'abort') ctx.send(address, { type: 'end-transaction', ...own, result: call });
  else ctx.send(address, { type: 'init-producer', id, transactionalId, timeoutMs: settings['transaction.timeout.ms'] });
}

function wait(ctx: Context, request: Request, stage: 'sent' | 'backing-off', forMs: number): number {
  request.stage = stage;
  request.id = ++request.producer.lastRequestId;
  ctx.after(forMs, onWaitOver, { request, id: request.id });
  return request.id;
}

function onWaitOver(ctx: Context, { request, id }: { request: Request; id: number }): void {
  if (request.id !== id || request.stage === 'done') return;
  if (request.stage === 'sent') {
    // The client closes the connection, and any lost connection has it refresh its metadata.
    refreshMetadata(ctx, request.producer);
    backOff(ctx, request, true);
  } else {
    request.stage = 'queued';
    proceed(ctx, request.producer);
  }
}

function backOff(ctx: Context, request: Request, forgetsCoordinator: boolean): void {
  const { producer, offsets, patientSinceMs } = request;
  const transactions = transactionsOf(producer);
  if (forgetsCoordinator) transactions.coordinators.delete(offsets?.group ?? '');
  wait(
    ctx,
    request,
    'backing-off',
    patientBackoffMs(producer.settings['retry.backoff.ms'], ctx.nowMs - patientSinceMs),
  );
  if (!transactions.isWatching) ctx.send(CONTROLLER, { type: 'metadata-watch' });
  transactions.isWatching = true;
}

export function onMetadataChanged(ctx: Context, producer: Producer): void {
  const transactions = transactionsOf(producer);
  const [request] = transactions.requests;
  transactions.isWatching = false;
  if (request) request.patientSinceMs = ctx.nowMs;
  if (request?.stage === 'backing-off') backOff(ctx, request, false);
}

export function onFound(ctx: Context, producer: Producer, { broker }: MessageOf<'find-coordinator-response'>): void {
  const { requests, coordinators } = transactionsOf(producer);
  const [request] = requests;
  if (request?.stage !== 'finding') return;
  if (broker === null) {
    backOff(ctx, request, true);
    return;
  }
  const { offsets } = request;
  coordinators.set(offsets?.group ?? '', offsets ? coordinatorOn(broker) : transactionCoordinatorOn(broker));
  send(ctx, request);
}

const FAILURES = {
  fenced: ['fatal', 'ProducerFencedException'],
  'unknown-id': ['fatal', 'InvalidPidMappingException'],
  'invalid-state': ['fatal', 'InvalidTxnStateException'],
  'invalid-timeout': ['fatal', 'KafkaException'],
  'not-a-member': ['abortable', 'CommitFailedException'],
  'instance-fenced': ['abortable', 'FencedInstanceIdException'],
} as const;

export function onResponse(ctx: Context, producer: Producer, response: MessageOf<'transaction-response'>): void {
  const transactions = transactionsOf(producer);
  const [request] = transactions.requests;
  if (request?.id !== response.id) return;
  const { refusal } = response;
  if (refusal === 'unavailable' || refusal === 'concurrent') backOff(ctx, request, refusal === 'unavailable');
  else if (refusal) {
    // The handler of an offset commit doesn't know this error.
    const [status, error] = FAILURES[request.offsets && refusal === 'unknown-id' ? 'invalid-timeout' : refusal];
    enterError(ctx, producer, status, error);
    finish(ctx, request, error);
  } else {
    const { producerId, epoch } = response;
    producer.id = producerId;
    transactions.epoch = epoch;
    if (!request.offsets) restartSequences(producer);
    const transactionalId = producer.settings['transactional.id'];
    if (request.call === 'begin')
      ctx.emit({ type: 'producer-initialised', producer: producer.name, transactionalId, epoch });
    succeed(ctx, request);
  }
}
