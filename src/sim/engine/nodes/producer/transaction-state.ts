import type { Address } from '../../kernel/state.ts';
import type { Task } from '../../kernel/task.ts';
import type { Context } from '../../protocol/context.ts';
import type { FactValues, PartitionId, ProduceError, TransactionCall } from '../../protocol/facts.ts';
import type { GroupOffsets } from '../../protocol/transaction-messages.ts';
import type { Producer, ProducerBatch, SendCall, SendLoop } from './state.ts';

/** The client's side of transactions, after TransactionManager. */

export type TransactionStatus =
  | 'uninitialised'
  | 'initialising'
  | 'ready'
  | 'open'
  | 'committing'
  | 'aborting'
  /** Only an abort leads on from here, and from `fatal` nothing does. */
  | 'abortable'
  | 'fatal';

/** What the client asks of a coordinator. It goes on trying after the application has stopped waiting. */
export interface Request {
  readonly producer: Producer;
  readonly call: TransactionCall;
  readonly offsets: GroupOffsets | null;
  /** Of its latest attempt; 0 before the first. */
  id: number;
  stage: 'queued' | 'finding' | 'sent' | 'backing-off' | 'done';
  error: ProduceError | null;
  /** Since when it has been retrying with no change of metadata. */
  patientSinceMs: number;
}

/** A step. The application has one thread, so they are made in turn. */
export interface Call {
  readonly producer: Producer;
  readonly call: TransactionCall;
  readonly offsets: GroupOffsets | null;
  readonly task: Task;
  awaited: Request | null;
}

export interface Transactions {
  readonly hooks: ProducerHooks;
  status: TransactionStatus;
  epoch: number;
  lastError: ProduceError | null;
  /** Those that the application has sent to in this transaction. No other's batches leave the client. */
  partitions: PartitionId[];
  /** An empty transaction ends without a word to the coordinator. */
  hasStarted: boolean;
  requests: Request[];
  /** An initialisation or an ending whose result the application has not seen. It must repeat that call. */
  unseen: Request | null;
  calls: Call[];
  heldLoops: SendLoop[];
  /** By group; the transaction's own is under the empty name. */
  readonly coordinators: Map<string, Address>;
  isWatching: boolean;
}

/** Where the path of every record turns to this module, so that a run without transactions needs none of it. */
export interface ProducerHooks {
  /** The error with which `send` refuses any record now. */
  refusal(transactions: Transactions): ProduceError | null;
  /** False if `send` throws although the record has joined its batch. */
  admit(transactions: Transactions, call: SendCall): boolean;
  onFailure(
    ctx: Context,
    producer: Producer,
    batch: ProducerBatch | null,
    error: ProduceError,
    reason: FactValues['send-failed']['reason'],
  ): void;

  onCrash(ctx: Context, producer: Producer): void;
  onProgress(ctx: Context, producer: Producer): void;
}

export const transactionsOf = (producer: Producer): Transactions => producer.transactions as Transactions;
