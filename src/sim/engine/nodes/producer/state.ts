import type { ProducerSettings } from '../../experiment/settings.ts';
import { type Deque, itemsOf } from '../../kernel/deque.ts';
import type { FactId, Timer } from '../../kernel/state.ts';
import type { RecordData } from '../../log/record-format.ts';
import type { Sequencing } from '../../log/state.ts';
import type { Attempts } from '../../protocol/attempts.ts';
import type { Command, Context } from '../../protocol/context.ts';
import type { FactValues, PartitionId, ProduceError, RecordId } from '../../protocol/facts.ts';
import type { SentBatch } from '../../protocol/messages.ts';
import type { Image } from '../../protocol/metadata.ts';
import type { Transactions } from './transaction-state.ts';

/** A `send` step that has records left. */
export interface SendLoop {
  readonly producer: Producer;
  readonly step: Command<'send'>;
  readonly startMs: number;
  sent: number;
}

/** A call of `send` that has chosen its partition. */
export interface SendCall {
  readonly loop: SendLoop;
  readonly data: RecordData;
  readonly queue: PartitionQueue;
  readonly sticky: StickyChoice | undefined;
}

/** The application has one thread, so its other sends wait behind the call that waits for memory. */
export interface BlockedCall extends SendCall {
  readonly cause: FactId;
  readonly behind: SendLoop[];
}

export interface ProducerBatch {
  readonly queue: PartitionQueue;
  readonly createdAtMs: number;
  readonly capacityBytes: number;
  records: RecordData[];
  ids: RecordId[];
  bytes: number;
  attempts: Attempts;
  /** The leader epoch of the last attempt. A new leader is tried without a backoff. */
  triedEpoch: number;
  retryAtMs: number;
  sequencing: Sequencing | null;
  isDone: boolean;
  /** In its queue's `waiting`. Looking for one that is not would go through every batch of an outage. */
  isWaiting: boolean;
  /** The unreachable leader, or null for none, that a fact has already told of. */
  blockedOn: number | null | undefined;
  cause: FactId | null;
  /** Flushing sends that go on when this batch has its result. */
  waitingLoops: SendLoop[];
}

export interface PartitionQueue {
  readonly partition: PartitionId;
  /** Its place in the order of first use, in which batches join a request. */
  readonly rank: number;
  /** Not yet sent, or to be sent again. */
  waiting: Deque<ProducerBatch>;
  /** Sent at least once and still without a result, in the order of first sending. */
  outstanding: ProducerBatch[];
  epoch: number;
  nextSequence: number;
  /** -1 until a batch of this epoch is acknowledged. */
  lastAckedSequence: number;
  /** A batch failed and left a gap in the sequence, so new batches must start over under a new epoch. */
  needsNewEpoch: boolean;
}

/** A request that awaits its response. */
export interface InFlight {
  readonly sends: readonly SentBatch[];
  /** The batch of each of `sends`. */
  readonly batches: readonly ProducerBatch[];
  readonly sentAtMs: number;
}

export interface Connection {
  readonly producer: Producer;
  readonly broker: number;
  socketId: number | null;
  inFlight: InFlight[];
  /** The Java client connects at its first request, so the end of a broker that it never wrote to tells it nothing. */
  isUsed: boolean;
  isConnecting: boolean;
  failures: number;
  retryAtMs: number;
}

export interface StickyChoice {
  partition: PartitionId;
  producedBytes: number;
  chosenAtMs: number;
}

export interface Placement extends Pick<FactValues['record-sent'], 'partition' | 'placement'> {
  /** The choice whose quota of bytes the record uses up. */
  sticky?: StickyChoice;
}

export interface Producer {
  readonly name: string;
  /** Kafka's producer id. A new instance has a new one, unless its `transactional.id` brings the old one back. */
  id: number;
  /** Null without a `transactional.id`. */
  transactions: Transactions | null;
  /** The last exception from a transaction call. */
  error: ProduceError | null;
  lastRequestId: number;
  readonly settings: ProducerSettings;
  image: Image;
  readonly metadataAge: Timer;
  /** Of a refresh that it has a reason for. */
  refresh: 'due' | 'asked' | null;
  refreshNotBeforeMs: number;
  /** Refreshes in a row that brought nothing new. */
  idleRefreshes: number;
  queues: Map<PartitionId, PartitionQueue>;
  /** Those that have a batch without a result, by rank, so that the idle ones cost the sender nothing. */
  busyQueues: PartitionQueue[];
  /** What its unfinished batches hold of `buffer.memory`. */
  bufferedBytes: number;
  blocked: BlockedCall | null;
  connections: Map<number, Connection>;
  /** Set if its partitioner is not the Java client's. */
  readonly placeAsOther:
    | ((ctx: Context, producer: Producer, topic: string, key: string | null) => Placement)
    | undefined;
  sticky: Map<string, StickyChoice>;
  stickyDraws: number;
  backoffDraws: number;
  sendAtMs: number | null;
  wokeAtMs: number;
  deadlineCheckAtMs: number | null;
}

export function setAttempts(ctx: Context, batch: ProducerBatch, attempts: Attempts): void {
  batch.attempts = attempts;
  ctx.note({ type: 'attempts-changed', records: batch.ids, attempts });
}

export function unfinishedBatches({ queues }: Producer): ProducerBatch[] {
  return [...queues.values()].flatMap(({ outstanding, waiting }) => [
    ...new Set([...outstanding, ...itemsOf(waiting)]),
  ]);
}
