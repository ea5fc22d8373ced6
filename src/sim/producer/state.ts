import type { Broker } from '../broker/state.ts';
import type { Image } from '../controller/state.ts';
import type { Deque } from '../core/deque.ts';
import type { FactId, PartitionId, ProduceError, RecordId } from '../core/facts.ts';
import type { Node } from '../core/network.ts';
import type { Task } from '../core/task.ts';
import type { Timer } from '../core/timer.ts';
import type { World } from '../core/world.ts';
import type { ProducerSettings } from '../experiment/settings.ts';
import type { SendStep } from '../experiment/types.ts';
import type { RecordData } from '../log/record-format.ts';
import type { Sequencing } from '../log/state.ts';
import type { SendResult } from '../results/outcome-types.ts';
import type { Attempts } from './attempts.ts';

/** One record's history, from which the ledger is read. */
export interface SentRecord {
  readonly data: RecordData;
  readonly producer: string;
  readonly partition: PartitionId;
  /** Its step's place among the steps and then the actions. */
  readonly stepIndex: number;
  readonly sentAtMs: number;
  result: SendResult;
  offset: number | null;
  error: ProduceError | null;
  settledAtMs: number | null;
  /** Shared by the records of one batch, and by snapshots. */
  attempts: Attempts;
  /** Under `acks=0`: reported as sent, and not yet handled by a broker. */
  inTransit: boolean;
  /** Where it lay when a watermark first passed it. */
  committedOffset: number | null;
  cleanedUp: 'expired' | 'compacted' | null;
  lost: boolean;
}

/** A `send` step that has records left. */
export interface SendLoop {
  readonly step: SendStep;
  readonly stepIndex: number;
  readonly task: Task;
  sent: number;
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
  /** The unreachable leader, or null for none, that a fact has already told of. */
  blockedOn: number | null | undefined;
  cause: FactId | null;
  /** Flushing sends that go on when this batch has its result. */
  waitingLoops: SendLoop[];
}

export interface PartitionQueue {
  readonly partition: PartitionId;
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

export type BatchAnswer = { cause: FactId | null } & (
  | { error: ProduceError }
  | { error: null; offset: number; holders: readonly number[]; leaderEpoch: number }
);

/** One attempt at one batch. */
export interface BatchSend {
  readonly batch: ProducerBatch;
  readonly partition: PartitionId;
  readonly records: readonly RecordData[];
  readonly ids: readonly RecordId[];
  readonly bytes: number;
  readonly sequencing: Sequencing | null;
  /** Its place among the batch's attempts. */
  readonly attempt: number;
  readonly broker: number;
  readonly cause: FactId;
  /** Written by the broker; the producer sees it only if the response arrives. */
  answer: BatchAnswer | null;
}

export function setAttempts(world: World, batch: ProducerBatch, attempts: Attempts): void {
  batch.attempts = attempts;
  for (const id of batch.ids) (world.records[id] as SentRecord).attempts = attempts;
}

export function recordsIn(sends: readonly BatchSend[]): readonly RecordId[] {
  if (sends.length === 1) return (sends[0] as BatchSend).ids;
  const records: RecordId[] = [];
  for (const { ids } of sends) for (const id of ids) records.push(id);
  return records;
}

export interface ProduceRequest {
  readonly socket: Socket;
  readonly sends: BatchSend[];
  readonly sentAtMs: number;
  servedAtMs: number;
}

export interface Socket {
  readonly producer: Producer;
  readonly broker: Broker;
  /** The producer's side: requests that await a response. */
  inFlight: ProduceRequest[];
  /** The Java client connects at its first request, so the end of a broker that it never wrote to tells it nothing. */
  isUsed: boolean;
  closedByClient: boolean;
  /** The broker's side. */
  unread: ProduceRequest[];
  serving: ProduceRequest | null;
  hasTimeoutCheck: boolean;
  wasReset: boolean;
  closedByBroker: boolean;
  closedBy: FactId | null;
}

export interface Connection {
  readonly producer: Producer;
  readonly broker: Broker;
  socket: Socket | null;
  isConnecting: boolean;
  failures: number;
  retryAtMs: number;
}

export interface StickyChoice {
  partition: PartitionId;
  producedBytes: number;
}

export interface Producer extends Node {
  readonly name: string;
  readonly id: number;
  readonly settings: ProducerSettings;
  image: Image;
  metadataAge: Timer;
  isRefreshing: boolean;
  refreshNotBeforeMs: number;
  /** Refreshes in a row that brought nothing new. */
  idleRefreshes: number;
  queues: Map<PartitionId, PartitionQueue>;
  connections: Map<number, Connection>;
  sticky: Map<string, StickyChoice>;
  stickyDraws: number;
  backoffDraws: number;
  sendAtMs: number | null;
  wokeAtMs: number;
  deadlineCheckAtMs: number | null;
  responsesToDrop: number;
}
