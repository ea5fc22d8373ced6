import type { Broker } from '../broker/state.ts';
import type { Image } from '../controller/state.ts';
import type { ConsumerError, FactId, PartitionId, PositionReason, RecordId } from '../core/facts.ts';
import type { Node } from '../core/network.ts';
import type { Task } from '../core/task.ts';
import type { Timer } from '../core/timer.ts';
import type { ConsumerSettings } from '../experiment/settings.ts';
import type { SeekTarget } from '../experiment/types.ts';
import type { Batch, Entry } from '../log/state.ts';

/** The next offset to read, and the leader epoch of the record before it, by which a truncation is noticed. */
export interface Position {
  readonly offset: number;
  readonly epoch: number | null;
}

export type OffsetAsk = { kind: 'earliest' } | { kind: 'latest' } | { kind: 'time'; timestampMs: number };

/** A consumer's hold on one assigned partition. */
export interface Cursor {
  readonly consumer: Consumer;
  readonly partition: PartitionId;
  readonly index: number;
  position: Position | null;
  /** A move whose offset the leader has yet to name. */
  reset: { ask: OffsetAsk; target: SeekTarget; reason: PositionReason } | null;
  /** The one request outstanding; an answer to any other is stale. */
  request: ConsumerRequest | null;
  /** What the next poll throws. */
  error: ConsumerError | null;
}

export interface ConsumerRequest {
  readonly cursor: Cursor;
  readonly broker: Broker;
  readonly ask: OffsetAsk | ({ kind: 'fetch' } & Position);
}

export type ConsumerAnswer =
  | { kind: 'data'; batches: readonly Batch[] }
  | { kind: 'offset'; offset: number }
  | { kind: 'diverged'; epoch: number; endOffset: number }
  | { kind: 'out-of-range' }
  | { kind: 'not-leader' };

/** One fetch's records that the application has not been given yet. */
export interface Fetched {
  readonly cursor: Cursor;
  readonly entries: readonly { entry: Entry; epoch: number }[];
  /** Past the last batch, which compaction may have emptied. */
  readonly end: Position;
  readonly cause: FactId | null;
  next: number;
}

export type Activity = { readonly consumer: Consumer } & (
  | { kind: 'poll'; task: Task; max: number; processes: boolean; count: number; quietSinceMs: number }
  | { kind: 'consume'; everyMs: number; isBusy: boolean }
);

export interface PendingSeek {
  readonly index: number;
  readonly target: SeekTarget;
  readonly task: Task;
}

export interface Read {
  readonly record: RecordId;
  readonly partition: number;
  readonly offset: number;
}

/** Records of one partition that a poll returned together. */
export interface Delivery {
  readonly partition: PartitionId;
  readonly reads: readonly [Read, ...Read[]];
}

export interface Consumer extends Node {
  readonly name: string;
  readonly topic: string;
  readonly group: Group;
  readonly settings: ConsumerSettings;
  status: 'outside' | 'member' | 'closed' | 'crashed';
  member: Member | null;
  image: Image;
  cursors: Cursor[];
  fetched: Fetched[];
  activity: Activity | null;
  /** Seeks that wait for the consumer to join. */
  seeks: PendingSeek[];
  /** What the application has been given and has not processed. */
  held: Delivery[];
  read: Read[];
  error: ConsumerError | null;
  heartbeat: Timer;
  autoCommit: Timer;
  metadataAge: Timer;
}

/** The coordinator's view of a consumer. It outlives a crash, until the session times out. */
export interface Member {
  readonly consumer: Consumer;
  hasRejoined: boolean;
  /** After a crash: what the coordinator still keeps for it, and until when. */
  silence: { readonly partitions: readonly number[]; readonly expiresAtMs: number } | null;
}

export interface Group {
  readonly name: string;
  members: Member[];
  /** The fact that began the rebalance in progress. */
  rebalance: FactId | null;
  /** The rebalance doesn't end before this. */
  formsAtMs: number;
  /** How many partitions the last assignment shared out. */
  partitionCount: number;
  committed: Map<PartitionId, Position>;
  /** The position that a member last had, for telling what the group passed over. */
  reached: Map<PartitionId, number>;
}
