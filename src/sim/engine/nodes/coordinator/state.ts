import type { BrokerSettings, ConsumerSettings } from '../../experiment/settings.ts';
import type { Address, FactId } from '../../kernel/state.ts';
import type { PartitionId } from '../../protocol/facts.ts';
import type { Position } from '../../protocol/messages.ts';

export interface Coordinator {
  readonly config: BrokerSettings;
  readonly groups: Map<string, Group>;
}

export interface Group {
  readonly name: string;
  /** Durable: the offsets log once compacted, which is the last commit for each partition. */
  readonly committed: Map<PartitionId, Position>;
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
