import type { BrokerSettings, ConsumerSettings } from '../../experiment/settings.ts';
import type { Address, FactId } from '../../kernel/state.ts';
import type { StateWrite } from '../../log/record-format.ts';
import type { Context } from '../../protocol/context.ts';
import type { PartitionId } from '../../protocol/facts.ts';
import type { MessageOf, Position } from '../../protocol/messages.ts';

export interface Coordinator {
  readonly config: BrokerSettings;
  /** The groups that may come to it, each with the partition that stores it, if the cluster has an offsets topic. */
  readonly homes: readonly (readonly [group: string, partition: PartitionId | null])[];
  /** Those that it coordinates now. */
  readonly groups: Map<string, Group>;
  /** Commits in transactions, which wait for its broker's metadata. */
  readonly unverified: { client: Address; request: MessageOf<'transaction-offset-commit'> }[];
}

/** A group's place in the offsets log, for as long as this broker leads the partition. */
export interface Home {
  readonly broker: number;
  readonly partition: PartitionId;
  readonly timeoutMs: number;
  /** The consumers that have connected for this group. */
  readonly clients: Address[];
  /** Appends that the watermark has yet to pass. */
  writes: Write[];
  isFailing: boolean;
}

/** `late`: stored after it was reported as failed. */
export type WriteResult = 'stored' | 'failed' | 'late';
export type OnWritten<Payload> = (ctx: Context, payload: Payload, result: WriteResult) => void;

export interface Write {
  readonly group: Group;
  readonly id: number;
  readonly records: readonly StateWrite[];
  readonly onWritten: OnWritten<never> | null;
  readonly payload: unknown;
  hasFailed: boolean;
}

/** A commit in a transaction that has not ended. */
export interface PendingCommit {
  readonly producerId: number;
  readonly consumer: string;
  readonly partition: PartitionId;
  readonly position: Position;
  readonly atMs: number | null;
  /** A commit that lies later in the log has taken effect. */
  isSuperseded: boolean;
}

export interface Group {
  readonly name: string;
  /** Null where the coordinator stands outside the faults. */
  readonly home: Home | null;
  /** The last commit for each partition that the log has committed. */
  readonly committed: Map<PartitionId, Position>;
  /** Null for an automatic commit, which its member repeats for as long as it stays. */
  readonly committedAtMs: Map<PartitionId, number | null>;
  /** In the order of the log. */
  pending: PendingCommit[];
  /** When a member last left. */
  emptiedAtMs: number;
  members: Member[];
  /** Its members' `group.protocol`. */
  protocol: ConsumerSettings['group.protocol'];
  /** Counts the rebalances that have ended; under the consumer protocol it is the group's epoch, and counts changes. */
  generation: number;
  /** By topic, how many partitions are shared out. */
  partitionCounts: Map<string, number>;
  /** Under the consumer protocol: the epoch of the members' targets, and when they may next change. */
  targetGeneration: number;
  assignsAtMs: number;
  /** The fact that began the rebalance in progress. */
  rebalance: FactId | null;
  /** The rebalance doesn't end before this. */
  formsAtMs: number;
  /** The last assignment left out partitions that are being given up, so another round is coming. */
  isHandingOver: boolean;
}

/** It outlives a crash of its consumer, until the session times out. */
export interface Member {
  readonly group: Group;
  readonly address: Address;
  readonly id: number;
  readonly consumer: string;
  readonly topic: string;
  /** Empty unless the member is static. */
  readonly instanceId: string;
  readonly sessionTimeoutMs: number;
  readonly rebalanceTimeoutMs: number;
  /** The last one that it took part in. */
  generation: number;
  /** What it said it owned when it last asked to join, or reported. */
  claimed: readonly number[];
  heardAtMs: number;
  hasRejoined: boolean;
  owned: readonly number[];
  /** The rest is of the consumer protocol. What it should come to own. */
  target: readonly number[];
  /** It has been told to give up some of `owned`, and has not confirmed it. */
  isRevoking: boolean;
  /** A static member has said that another process may take its place. */
  hasLeft: boolean;
}
