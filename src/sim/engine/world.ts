import type { BrokerSettings } from './experiment/settings.ts';
import type { Experiment } from './experiment/types.ts';
import type { Address, Kernel, KernelOptions } from './kernel/state.ts';
import type { RecordData } from './log/record-format.ts';
import type { TransactionResult } from './log/state.ts';
import type { Broker } from './nodes/broker/state.ts';
import type { Consumer } from './nodes/consumer/state.ts';
import type { Member } from './nodes/controller/quorum/state.ts';
import type { Coordinator } from './nodes/coordinator/state.ts';
import type { Producer } from './nodes/producer/state.ts';
import type { TransactionCoordinator } from './nodes/transaction-coordinator/state.ts';
import type { SendResult, Snapshot } from './observe/outcome-types.ts';
import type { QuorumView } from './observe/quorum-types.ts';
import type { Message } from './observe/trace-types.ts';
import type { Attempts } from './protocol/attempts.ts';
import type { Note } from './protocol/context.ts';
import type { Fact, FactOf, PartitionId, ProduceError } from './protocol/facts.ts';
import type { Metadata } from './protocol/metadata.ts';

export interface RunOptions extends Partial<KernelOptions> {
  /** Refuses the run past this many events. */
  maxEvents?: number;
}

/** What a run has produced. It only grows, so all snapshots of the run share it. */
export interface Journal {
  /** Null when nobody will read them. */
  readonly facts: Fact[] | null;
  /** Null when nobody will draw the run. */
  readonly messages: Message[] | null;
  readonly marks: Map<string, Snapshot>;
}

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
  /** Its producer crashed before it had a result. */
  abandoned: boolean;
  /** Its key in `decisions`, once a broker has seen it as part of a transaction. */
  transaction: string | null;
}

/** The observers of a quorum, which come with its part of the engine. Frozen. */
export interface QuorumObserver {
  activeController(world: World): number | null;
  quorumView(world: World): QuorumView;
  adoptMetadata(world: World, note: Note & { type: 'metadata-known' }): void;
  auditElection(world: World, fact: FactOf<'controller-elected'>): void;
}

/**
 * The whole state of a run, which the script and the observers see and no node does. A frozen object in it never
 * changes, and snapshots share it instead of copying it.
 */
export interface World extends Kernel {
  readonly experiment: Experiment;
  readonly config: BrokerSettings;
  readonly maxEvents: number;
  journal: Journal;
  /** Frozen. */
  readonly clients: Readonly<Record<'producer' | 'consumer', ReadonlyMap<string, Address>>>;

  /** The metadata in force: the lone controller's, or the newest that has been committed and has left the quorum. */
  controller: Metadata;
  /** With a quorum, where that ends in the log. */
  committed: { offset: number; epoch: number };
  /** By node. Empty without a quorum. */
  readonly members: Map<number, Member>;
  quorum: QuorumObserver | null;
  readonly coordinators: Map<Address, Coordinator>;
  readonly transactionCoordinators: TransactionCoordinator[];
  readonly brokers: Map<number, Broker>;
  readonly producers: Map<string, Producer>;
  readonly consumers: Map<string, Consumer>;

  eventCount: number;
  nextStep: number;
  /** Known once the last step is done. */
  endMs: number | null;

  /** The observers' own. */
  records: SentRecord[];
  readonly decisions: Map<string, TransactionResult>;
  /** Where a record of an undecided transaction is missing. It is lost only if the transaction commits. */
  doubted: PartitionId[];
  /** For each group, the position that a member last had, for telling what the group passed over. */
  readonly reached: Map<string, Map<PartitionId, number>>;
  messageCount: number;
  /** The size of an outcome taken now, and of those that marks have taken. */
  currentRows: number;
  markedRows: number;
  lastMark: string;
}
