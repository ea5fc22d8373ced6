import type { BrokerSettings } from '../../experiment/settings.ts';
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
  readonly sessionTimeoutMs: number;
  heardAtMs: number;
  hasRejoined: boolean;
  owned: readonly number[];
}
