import type { Task } from '../../kernel/task.ts';
import type { Context } from '../../protocol/context.ts';
import type { ProduceError, TransactionCall } from '../../protocol/facts.ts';
import type { GroupOffsets } from '../../protocol/transaction-messages.ts';
import { continueSending } from './accumulator.ts';
import { scheduleSending } from './sender.ts';
import type { Producer } from './state.ts';
import { enqueue } from './transaction-requests.ts';
import { type Call, type Request, type Transactions, transactionsOf } from './transaction-state.ts';

/** The application's calls. Each blocks until it is done, or for `max.block.ms`. */

/** An ending returns before its markers are written. The step lasts until a healthy cluster has them everywhere. */
const MARKERS_MS = 50;

/** After maybeFailWithError, which wraps all but a few exceptions. */
export function errorThrownBy({ lastError }: Transactions): ProduceError | null {
  const named = ['ProducerFencedException', 'InvalidProducerEpochException', 'IllegalStateException'];
  return lastError && (named.includes(lastError) ? lastError : 'KafkaException');
}

function raise(ctx: Context, producer: Producer, call: TransactionCall, error: ProduceError): void {
  producer.error = error;
  ctx.emit({ type: 'transaction-call-failed', producer: producer.name, call, error });
}

/** The caller has taken hold of `task`. */
export function startCall(
  ctx: Context,
  producer: Producer,
  call: TransactionCall,
  task: Task,
  offsets: GroupOffsets | null = null,
): void {
  if (!producer.transactions) {
    raise(ctx, producer, call, 'IllegalStateException');
    ctx.release(task);
  } else if (producer.transactions.calls.push({ producer, call, offsets, task, awaited: null }) === 1)
    resume(ctx, producer);
}

/** The application goes on: with its next call, or else with the sends that waited. */
export function resume(ctx: Context, producer: Producer): void {
  const { calls, heldLoops } = transactionsOf(producer);
  const [call] = calls;
  if (!call) for (const loop of heldLoops.splice(0)) continueSending(ctx, loop);
  if (!call || call.awaited) return;
  const outcome = make(ctx, call);
  if (typeof outcome === 'string' || !outcome) {
    endCall(ctx, call, outcome);
    return;
  }
  call.awaited = outcome;
  if (outcome.stage === 'done') onRequestDone(ctx, outcome);
  else ctx.after(producer.settings['max.block.ms'], giveUp, call);
}

/** Returns what the call throws, or the request that it waits for. */
function make(ctx: Context, { producer, call, offsets }: Call): Request | ProduceError | null {
  const transactions = transactionsOf(producer);
  const { status, unseen } = transactions;
  if (unseen && unseen.call !== call) return 'IllegalStateException';
  if (unseen) return (call === 'begin' && errorThrownBy(transactions)) || unseen;
  const error = call === 'abort' && status === 'abortable' ? null : errorThrownBy(transactions);
  if (error) return error;
  if (call === 'begin' && status === 'ready') {
    transactions.status = 'open';
    ctx.emit({
      type: 'transaction-begun',
      producer: producer.name,
      transactionalId: producer.settings['transactional.id'],
    });
    return null;
  }
  if (call === 'begin' ? status !== 'uninitialised' : status !== 'open' && status !== 'abortable')
    return 'IllegalStateException';
  const request = enqueue(ctx, producer, call, offsets);
  if (call === 'send-offsets') transactions.hasStarted = true;
  else {
    transactions.status = call === 'begin' ? 'initialising' : call === 'commit' ? 'committing' : 'aborting';
    transactions.lastError = null;
    transactions.unseen = request;
    if (call === 'commit') scheduleSending(ctx, producer, ctx.nowMs);
  }
  return request;
}

export function onRequestDone(ctx: Context, request: Request): void {
  const { producer, error } = request;
  const transactions = transactionsOf(producer);
  const [call] = transactions.calls;
  if (call?.awaited !== request) return;
  if (transactions.unseen === request) transactions.unseen = null;
  call.awaited = null;
  // Initialising was only the first half of the step.
  if (call.call === 'begin' && !error) resume(ctx, producer);
  else endCall(ctx, call, error);
}

function giveUp(ctx: Context, call: Call): void {
  if (transactionsOf(call.producer).calls[0] === call) endCall(ctx, call, 'TimeoutException');
}

function endCall(ctx: Context, { producer, call, task }: Call, error: ProduceError | null): void {
  transactionsOf(producer).calls.shift();
  if (error) raise(ctx, producer, call, error);
  const delayMs = !error && (call === 'commit' || call === 'abort') ? MARKERS_MS : 0;
  ctx.release(task, delayMs);
  // After the next step has begun, so that a stream's records don't fall between a commit and the next beginning.
  ctx.after(delayMs + 1, resume, producer);
}
