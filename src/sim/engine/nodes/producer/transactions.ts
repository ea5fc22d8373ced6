import { hold } from '../../kernel/task.ts';
import type { Handlers } from '../../protocol/context.ts';
import type { ProduceError } from '../../protocol/facts.ts';
import type { ToConsumer } from '../../protocol/messages.ts';
import type { ToTransactionalProducer } from '../../protocol/transaction-messages.ts';
import { continueSending } from './accumulator.ts';
import type { Producer } from './state.ts';
import { errorThrownBy, startCall } from './transaction-calls.ts';
import { enterError, onFound, onMetadataChanged, onResponse, proceed } from './transaction-requests.ts';
import { type ProducerHooks, type Transactions, transactionsOf } from './transaction-state.ts';

/** What transactions add to a producer. */

const RETRIABLE: readonly ProduceError[] = [
  'TimeoutException',
  'BufferExhaustedException',
  'NetworkException',
  'NotLeaderOrFollowerException',
  'NotEnoughReplicasException',
  'ConcurrentTransactionsException',
];

const HOOKS: ProducerHooks = Object.freeze({
  refusal: errorThrownBy,

  admit(transactions, { queue }) {
    if (transactions.status !== 'open') return false;
    if (!transactions.partitions.includes(queue.partition)) transactions.partitions.push(queue.partition);
    queue.epoch = transactions.epoch;
    transactions.hasStarted = true;
    return true;
  },

  /** After handleFailedBatch and maybeResolveSequences. */
  onFailure(ctx, producer, batch, error, reason) {
    if (batch) batch.queue.needsNewEpoch = false;
    if (reason === 'transaction-over' || error === 'IllegalArgumentException') return;
    const { status } = transactionsOf(producer);
    const failed = batch?.sequencing;
    if (failed && reason === 'not-retriable') {
      // The broker has not taken it, so the batches behind it close the gap.
      const count = batch.records.length;
      for (const later of batch.queue.outstanding) {
        const own = later.sequencing;
        if (own && own.first > failed.first)
          later.sequencing = { ...own, first: own.first - count, last: own.last - count };
      }
    }
    const isUnresolved = reason === 'delivery-timeout' && failed && batch.retryAtMs > 0;
    if (error === 'InvalidPidMappingException') enterError(ctx, producer, 'fatal', error);
    else if (status === 'ready' || status === 'uninitialised') {
      if (batch) enterError(ctx, producer, 'fatal', 'IllegalStateException');
    } else if (isUnresolved) enterError(ctx, producer, 'abortable', 'KafkaException');
    else enterError(ctx, producer, 'abortable', RETRIABLE.includes(error) ? 'TransactionAbortableException' : error);
  },

  onCrash(ctx, producer) {
    const transactions = transactionsOf(producer);
    producer.transactions = createTransactions();
    for (const request of transactions.requests) request.stage = 'done';
    for (const { task } of transactions.calls) ctx.release(task);
    for (const loop of transactions.heldLoops) ctx.after(0, continueSending, loop);
  },

  onProgress(ctx, producer) {
    if (transactionsOf(producer).requests.length > 0) ctx.after(0, proceed, producer);
  },
} satisfies ProducerHooks);

export function createTransactions(): Transactions {
  return {
    hooks: HOOKS,
    status: 'uninitialised',
    epoch: -1,
    lastError: null,
    partitions: [],
    hasStarted: false,
    requests: [],
    unseen: null,
    calls: [],
    heldLoops: [],
    coordinators: new Map(),
    isWatching: false,
  };
}

type Inbox = ToTransactionalProducer & Pick<ToConsumer, 'find-coordinator-response' | 'metadata-changed'>;
type Steps = 'begin-transaction' | 'commit-transaction' | 'abort-transaction';

export const PRODUCER_HANDLERS: Handlers<Producer, Inbox, Steps> = {
  'begin-transaction': (ctx, producer, { task }) => startCall(ctx, producer, 'begin', hold(task)),
  'commit-transaction': (ctx, producer, { task }) => startCall(ctx, producer, 'commit', hold(task)),
  'abort-transaction': (ctx, producer, { task }) => startCall(ctx, producer, 'abort', hold(task)),
  'offsets-to-send': (ctx, producer, { task, offsets }) => startCall(ctx, producer, 'send-offsets', task, offsets),

  'transaction-response': onResponse,
  'find-coordinator-response': onFound,
  'metadata-changed': onMetadataChanged,
};
