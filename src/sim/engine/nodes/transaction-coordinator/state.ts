import type { BrokerSettings } from '../../experiment/settings.ts';
import type { Address } from '../../kernel/state.ts';
import type { ProducerEpoch } from '../../log/record-format.ts';
import type { TransactionResult } from '../../log/state.ts';
import type { FactValues, PartitionId } from '../../protocol/facts.ts';
import type { MessageOf } from '../../protocol/messages.ts';
import type { Image } from '../../protocol/metadata.ts';

/** One record of the transaction log, after TransactionMetadata. Frozen. */
export interface Stored extends ProducerEpoch {
  readonly status: 'empty' | 'ongoing' | 'prepare' | 'complete';
  /** From `prepare` on. */
  readonly result: TransactionResult | null;
  readonly partitions: readonly PartitionId[];
  readonly timeoutMs: number;
  readonly startedAtMs: number;
  readonly updatedAtMs: number;
}

export type Request = MessageOf<'init-producer' | 'end-transaction' | 'add-partitions-to-transaction'>;

/** Who waits for a write. */
export interface Asker {
  readonly client: Address;
  readonly request: { [Type in Request['type']]: MessageOf<Type> }[Request['type']];
}

/** A change of state counts only once the log has committed it. */
export interface Transition {
  readonly entry: Entry;
  readonly id: number;
  /** Null forgets the transactional id. */
  readonly next: Stored | null;
  readonly asker: Asker | null;
  readonly reason: FactValues['transaction-decided']['reason'];
}

export interface Marker {
  readonly entry: Entry;
  readonly partition: PartitionId;
  /** Of its latest attempt. */
  id: number;
  /** The leader that has yet to answer. */
  sentTo: number | null;
  isDue: boolean;
}

export interface Entry {
  readonly coordinator: TransactionCoordinator;
  readonly transactionalId: string;
  /** Null where the coordinator stands outside the faults. */
  readonly shard: PartitionId | null;
  stored: Stored | null;
  pending: Transition | null;
  /** Those that no leader has confirmed yet. */
  markers: Marker[];
  isFailing: boolean;
  /** Since when it has been retrying with no change of metadata. */
  patientSinceMs: number;
}

export interface TransactionCoordinator {
  readonly config: BrokerSettings;
  readonly address: Address;
  readonly broker: number | null;
  readonly transactionalIds: readonly string[];
  image: Image;
  /** The transactional ids that it coordinates now. */
  readonly entries: Map<string, Entry>;
  nextProducerId: number;
  lastId: number;
  isWatching: boolean;
}

export function createEntry(
  coordinator: TransactionCoordinator,
  transactionalId: string,
  shard: PartitionId | null,
  stored: Stored | null,
): Entry {
  return {
    coordinator,
    transactionalId,
    shard,
    stored,
    pending: null,
    markers: [],
    isFailing: false,
    patientSinceMs: 0,
  };
}

export const isHosted = (entry: Entry): boolean => entry.coordinator.entries.get(entry.transactionalId) === entry;
