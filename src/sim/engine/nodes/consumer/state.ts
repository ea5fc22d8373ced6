import type { ConsumerSettings } from '../../experiment/settings.ts';
import type { SeekTarget } from '../../experiment/types.ts';
import type { Address, FactId, Timer } from '../../kernel/state.ts';
import type { Task } from '../../kernel/task.ts';
import type { Entry } from '../../log/state.ts';
import type { Context } from '../../protocol/context.ts';
import type { ConsumerError, PartitionId, PositionReason, RecordId } from '../../protocol/facts.ts';
import type { GroupRequest, MessageOf, OffsetAsk, Position } from '../../protocol/messages.ts';
import type { Image } from '../../protocol/metadata.ts';

/** A consumer's hold on one assigned partition. */
export interface Cursor {
  readonly consumer: Consumer;
  readonly partition: PartitionId;
  readonly index: number;
  position: Position | null;
  /** A move whose offset the leader has yet to name. */
  reset: { ask: OffsetAsk; target: SeekTarget; reason: PositionReason } | null;
  /** The one request outstanding; an answer to any other is stale. */
  request: { id: number; broker: number; isFetch: boolean } | null;
  /** It has records in the consumer's `fetched`, and fetches no more until they are handed out. */
  isBuffered: boolean;
  /** It is in the consumer's `idle`. */
  isIdle: boolean;
  /** Its starting position waits for a transaction to end. */
  isUnstable: boolean;
  /** The group's commit, as this member last heard. */
  committedOffset: number | null;
  /** What the next poll throws. */
  error: ConsumerError | null;
}

/** One fetch's records that the application has not been given yet. */
export interface Fetched {
  readonly cursor: Cursor;
  readonly entries: readonly { entry: Entry; epoch: number }[];
  /** Past the last batch, which compaction may have emptied. */
  readonly end: Position;
  readonly cause: FactId | null;
  readonly atMs: number;
  next: number;
}

/**
 * The application is outside `poll`. The records that its last call returned stay in `fetched` until it takes each up,
 * so a position is always the first record that has not been processed.
 */
export interface Away {
  readonly consumer: Consumer;
  readonly sinceMs: number;
  /** How many more of the records fetched by then belong to that call. */
  left: number;
  missedCommit: boolean;
}

export type Handle<Payload> = (ctx: Context, consumer: Consumer, payload: Payload) => void;

export type Activity = { readonly consumer: Consumer } & (
  | {
      kind: 'poll';
      task: Task;
      max: number;
      processes: boolean;
      count: number;
      quietSinceMs: number;
      /** When it stops waiting for the consumer's first partitions. */
      readonly givesUpAtMs: number;
      isEnding: boolean;
    }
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

export const isClassic = ({ settings }: Consumer): boolean => settings['group.protocol'] === 'classic';

export const readsCommitted = ({ settings }: Consumer): boolean => settings['isolation.level'] === 'read_committed';

export interface AwaitedCommit {
  readonly consumer: Consumer;
  readonly id: number;
  readonly task: Task | undefined;
  /** Of a `commitSync`. Null for the commit before a close or a rebalance. */
  readonly partition: PartitionId | null;
}

export interface Consumer {
  readonly name: string;
  readonly topic: string;
  readonly group: string;
  readonly settings: ConsumerSettings;
  status: 'outside' | 'member' | 'closed' | 'crashed';
  /** Counts its times in the group. */
  memberId: number;
  /** Of its partitions; 0 until this member has been given any. */
  generation: number;
  /** It has lost its place in the group, and keeps its partitions until the application polls. */
  isEvicted: boolean;
  away: Away | null;
  /** What the next poll has to do. */
  due: { handle: Handle<never>; payload: unknown; cause: FactId | null }[];
  /** During a stall, the steps that wait for its end. */
  stalledSteps: { handle: Handle<never>; step: { task: Task } }[] | null;
  /** From asking to join until it has its partitions. */
  isJoining: boolean;
  /** What it will do once its commit is answered, which may be to take an assignment. */
  afterCommit: 'rejoin' | 'close' | MessageOf<'sync-response'> | null;
  /** As the group's leader: what the members own, while it fetches the metadata to assign by. */
  toAssign: MessageOf<'join-response'> | null;
  /** How many partitions the last assignment shared out. */
  partitionCount: number;
  /** Null while it looks for one. */
  coordinator: Address | null;
  /** Where it last found one. */
  coordinatorBroker: number | null;
  /** Since a commit was last answered. */
  failedAttempts: number;
  unsent: GroupRequest[];
  awaited: AwaitedCommit[];
  lastRequestId: number;
  image: Image;
  /** By index. */
  cursors: Cursor[];
  /** Likewise, those that may need a request or have an error. Any other waits for a leader's answer or for the application. */
  idle: Cursor[];
  fetched: Fetched[];
  activity: Activity | null;
  /** Seeks that wait for the consumer to join. */
  seeks: PendingSeek[];
  /** What the application has been given and has not processed. */
  held: Delivery[];
  read: Read[];
  error: ConsumerError | null;
  readonly heartbeat: Timer;
  readonly autoCommit: Timer;
  readonly metadataAge: Timer;
  /** It has asked to hear of the next change of metadata. */
  isWatching: boolean;
}
