import type { BrokerSettings, ConsumerSettings, ProducerSettings, TopicSettings } from '../experiment/settings.ts';
import type { Link } from '../experiment/types.ts';
import type { SegmentIndex } from '../log/indexes.ts';
import type { Batch, EpochStart, TransactionResult } from '../log/state.ts';
import type { TransactionState } from '../log/transactions.ts';
import type { BrokerStatus } from '../nodes/broker/state.ts';
import type { Consumer } from '../nodes/consumer/state.ts';
import type { TransactionStatus } from '../nodes/producer/transaction-state.ts';
import type { Stored } from '../nodes/transaction-coordinator/state.ts';
import type {
  ConsumerError,
  DownCause,
  PartitionId,
  ProduceError,
  RecordId,
  TruncationReason,
} from '../protocol/facts.ts';
import type { Bookmark } from './bookmarks.ts';
import type { Health, LedgerEntry } from './outcome-types.ts';
import type { QuorumView } from './quorum-types.ts';

/** The cluster at one moment, with everything that a picture needs already decided. Later seeks don't change it. */
export interface ClusterView {
  atMs: number;
  /** How many of the run's facts have happened. */
  factCount: number;
  config: BrokerSettings;
  brokers: BrokerView[];
  /** Null where the controller stands outside the faults. */
  quorum: QuorumView | null;
  /** Only the links that are cut or slow. */
  links: LinkView[];
  partitions: PartitionView[];
  producers: ProducerView[];
  consumers: ConsumerView[];
  groups: GroupView[];
  /** One for each `transactional.id`. */
  transactions: TransactionView[];
  /** Indexed by record id. */
  ledger: LedgerEntry[];
  health: Health;
}

export interface BrokerView {
  id: number;
  rack: string | null;
  status: BrokerStatus;
  downCause: DownCause | null;
  isolated: boolean;
  /** False for a dead broker until the controller notices. */
  fenced: boolean;
}

export interface LinkView {
  link: Link;
  cut: boolean;
  delayMs: number;
}

export interface PartitionView {
  id: PartitionId;
  topic: string;
  index: number;
  settings: TopicSettings;
  /** As the committed metadata has them. Without a quorum it goes on naming a leader that has died. */
  leader: number | null;
  leaderEpoch: number;
  isr: readonly number[];
  elr: readonly number[];
  /** Those of `replicas` that a reassignment is adding, and will remove. */
  adding: readonly number[];
  removing: readonly number[];
  lastKnownLeader: number | null;
  /** The effective minimum. */
  minIsr: number;
  /** In assignment order. */
  replicas: ReplicaView[];
}

export interface CellView {
  offset: number;
  record: RecordId;
  key: string | null;
  value: string | null;
  leaderEpoch: number;
  timestampMs: number;
  /** Of a record in a transaction, as this log has it: open until the marker is here. */
  transaction?: { id: string; state: TransactionState };
}

/** It takes an offset, which no cell has. */
export interface MarkerView {
  offset: number;
  transactionalId: string;
  result: TransactionResult;
  leaderEpoch: number;
}

export interface TransactionView {
  transactionalId: string;
  /** Null where it stands outside the faults. `broker` is null while nobody serves the id. */
  coordinator: { partition: PartitionId; broker: number | null } | null;
  /** What the coordinator has stored. Null before the first initialisation, and while there is no coordinator. */
  state: Stored | null;
  /** The partitions whose markers it still waits for. */
  unmarked: PartitionId[];
}

export interface SegmentView {
  baseOffset: number;
  bytes: number;
  batches: readonly Batch[];
  /** Of its newest record; null while empty. */
  maxTimestampMs: number | null;
  index: SegmentIndex;
}

export interface ReplicaView {
  broker: number;
  /** Whether it acts as leader. A deposed leader that has not heard still does. */
  actsAsLeader: boolean;
  logStartOffset: number;
  highWatermark: number;
  lastStableOffset: number;
  logEndOffset: number;
  /** From here on, records are only in the page cache. */
  durableOffset: number;
  cells: CellView[];
  markers: MarkerView[];
  /** Records that were cut from this log and are not in it now. */
  ghosts: (Pick<CellView, 'offset' | 'record' | 'key' | 'value'> & { reason: TruncationReason })[];
  segments: SegmentView[];
  epochs: readonly EpochStart[];
  /** Its log end as the acting leader knows it; null if it is the leader or has not fetched yet. */
  reportedOffset: number | null;
  /** When the leader last saw it caught up, if it is behind now. Its lag time counts from here. */
  behindSinceMs: number | null;
}

export interface ProducerView {
  name: string;
  settings: ProducerSettings;
  /** Records that have no result yet. */
  pending: RecordId[];
  /** The batches that wait to be sent, or sent again. */
  batches: { partition: PartitionId; records: RecordId[]; bytes: number; createdAtMs: number }[];
  /** What its batches hold of `buffer.memory`, those in flight included. */
  bufferedBytes: number;
  /** The record whose `send` waits for memory. */
  blocked: RecordId | null;
  /** Null without a `transactional.id`. */
  transaction: { status: TransactionStatus; epoch: number } | null;
  /** The last exception from a transaction call. */
  error: ProduceError | null;
}

export interface ConsumerView {
  name: string;
  group: string;
  topic: string;
  settings: ConsumerSettings;
  status: Consumer['status'];
  /** In which it got its partitions; 0 before that. */
  generation: number;
  isReading: boolean;
  /** For each assigned partition, the next offset to read; null while it is being looked up. */
  positions: { partition: PartitionId; index: number; offset: number | null }[];
  /** Returned by a poll and not processed yet. */
  held: ConsumerView['read'];
  read: readonly { record: RecordId; partition: number; offset: number }[];
  error: ConsumerError | null;
}

export interface GroupView {
  name: string;
  /** As the coordinator has them, so a crashed member is here until its session expires. */
  members: string[];
  /** Those among them that have stopped sending heartbeats, with the partitions that they had. */
  silent: { name: string; topic: string; partitions: readonly number[]; expiresAtMs: number }[];
  /** Under the consumer protocol, the group's epoch. */
  generation: number;
  /** Null where it stands outside the faults. `broker` is null while nobody serves the group. */
  coordinator: { partition: PartitionId; broker: number | null } | null;
  isRebalancing: boolean;
  /** One for each partition of the group's topic. */
  bookmarks: Bookmark[];
  /** Commits in transactions that have not ended. */
  pending: { partition: PartitionId; offset: number }[];
  /** `lag` is the watermark less the commit, and null with no leader. */
  committed: { partition: PartitionId; offset: number; lag: number | null }[];
}
