import type { Address } from '../kernel/state.ts';
import type { Task } from '../kernel/task.ts';
import type { ProducerEpoch } from '../log/record-format.ts';
import type { TransactionResult } from '../log/state.ts';
import type { PartitionId } from './facts.ts';

/** The messages of transactions, version 2. A role has their handlers only in a run that uses transactions. */

/** `unavailable` stands for NOT_COORDINATOR, COORDINATOR_NOT_AVAILABLE and a closed connection. */
export type Refusal = 'unavailable' | 'concurrent' | 'fenced' | 'unknown-id' | 'invalid-state' | 'invalid-timeout';

/** The nodes that a request passes, from its sender to its receiver. The answer goes back through them. */
export type Way = readonly Address[];

/** A consumer's positions, and its group metadata. */
export interface GroupOffsets {
  group: string;
  consumer: string;
  address: Address;
  memberId: number;
  instanceId: string;
  generation: number;
  offsets: ReadonlyMap<PartitionId, { readonly offset: number; readonly epoch: number | null }>;
}

export interface ToTransactionCoordinator {
  'init-producer': { id: number; transactionalId: string; timeoutMs: number };
  /** From a server, before it takes a transaction's first write. `request` is that write, and comes back. */
  'add-partitions-to-transaction': ProducerEpoch & { way: Way; partitions: readonly PartitionId[]; request: object };
  'end-transaction': ProducerEpoch & { id: number; result: TransactionResult };
  'write-marker-response': {
    transactionalId: string;
    id: number;
    partition: PartitionId;
    result: 'stored' | 'refused' | 'stale';
  };
  /** From its broker, whose connections to `peer` are new. */
  'peer-reset': { peer: Address };
}

export interface ToTransactionalBroker {
  /** Stands for a coordinator's use of its broker's connections, which is what exposes it to their faults. */
  relay: { way: Way; message: { readonly type: string } };
  'tenant-metadata-request': object;
  'write-marker': ProducerEpoch & {
    way: Way;
    id: number;
    partition: PartitionId;
    result: TransactionResult;
    coordinatorEpoch: number;
  };
  'add-partitions-response': { request: object; refusal: Refusal | null };
}

export interface ToTransactionalGroups {
  'transaction-offset-commit': ProducerEpoch & GroupOffsets & { id: number; producer: string };
  /** A marker in the offsets log is committed. */
  'shard-marker': { partition: PartitionId; producerId: number; result: TransactionResult };
}

export interface ToTransactionalProducer {
  /** From the consumer in the same application. */
  'offsets-to-send': { task: Task; offsets: GroupOffsets };
  'transaction-response': { id: number } & (
    | { refusal: null; producerId: number; epoch: number }
    | { refusal: Refusal | 'not-a-member' | 'instance-fenced' }
  );
}
