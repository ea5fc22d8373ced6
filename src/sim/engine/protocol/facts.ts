import type { ProducerSettings, TopicSettings } from '../experiment/settings.ts';
import type { Link, SeekTarget } from '../experiment/types.ts';
import type { FactId, Stamp } from '../kernel/state.ts';
import type { RecordId } from '../log/record-format.ts';
import type { TransactionResult } from '../log/state.ts';
import type { DownCause } from './process.ts';
import type { QuorumFactValues } from './quorum-facts.ts';

export type { DownCause, FactId, RecordId };
/** `topic-partition`, as Kafka prints it. */
export type PartitionId = string;
export type Acks = ProducerSettings['acks'];

export type ProduceError =
  | 'NotLeaderOrFollowerException'
  | 'NotEnoughReplicasException'
  | 'NotEnoughReplicasAfterAppendException'
  | 'TimeoutException'
  | 'NetworkException'
  | 'OutOfOrderSequenceException'
  | 'InvalidProducerEpochException'
  | 'RecordTooLargeException'
  | 'RecordBatchTooLargeException'
  | 'InvalidRecordException'
  /** For a send to one of Kafka's own topics. */
  | 'InvalidTopicException'
  | 'InvalidTimestampException'
  | 'BufferExhaustedException'
  /** For a `batch.size` above `buffer.memory`. */
  | 'IllegalArgumentException'
  /** These come with transactions, whose calls can throw any of this list. */
  | 'ConcurrentTransactionsException'
  | 'InvalidPidMappingException'
  | 'InvalidTxnStateException'
  | 'ProducerFencedException'
  | 'TransactionAbortableException'
  | 'TransactionAbortedException'
  | 'IllegalStateException'
  | 'CommitFailedException'
  | 'FencedInstanceIdException'
  /** For a sound record that shared its batch with an invalid one, and for a call after an earlier error. */
  | 'KafkaException';

export type ConsumerError =
  | 'NoOffsetForPartitionException'
  | 'OffsetOutOfRangeException'
  | 'LogTruncationException'
  | 'IllegalStateException'
  | 'TimeoutException'
  | 'CommitFailedException'
  | 'FencedInstanceIdException'
  | 'UnreleasedInstanceIdException'
  | 'RebalanceInProgressException';

export type TransactionCall = 'begin' | 'commit' | 'abort' | 'send-offsets';

export type ChangeReason =
  'lag' | 'caught-up' | 'fenced' | 'shutdown' | 'unclean-restart' | 'election' | 'altered' | 'reassigned';
export type ElectionBasis = 'isr' | 'elr' | 'preferred' | 'last-in-isr' | 'last-known-leader' | 'unclean';
export type LossReason =
  'not-on-new-leader' | 'no-copy-left' | 'never-appended' | 'taken-by-deposed-leader' | 'hidden-by-abort';
export type TruncationReason = 'diverged' | 'behind-log-start' | 'power-off' | 'wipe';
export type PositionReason = 'committed' | 'no-commit' | 'out-of-range' | 'truncation' | 'seek';

type Ids = readonly number[];
interface OfBatch {
  partition: PartitionId;
  records: readonly RecordId[];
}
export interface OfLink {
  link: Link;
  /** Set if an end is no broker. */
  toController?: true;
}
interface OfReplica {
  broker: number;
  partition: PartitionId;
}

interface OfTransaction {
  transactionalId: string;
}

/** The values of each kind of fact. In a fact about a replica, `broker` is the one that acted. */
export interface FactValues extends QuorumFactValues {
  'record-sent': OfBatch & { producer: string; placement: 'key' | 'sticky' | 'random' | 'explicit' };
  'send-blocked': OfBatch & { producer: string; leader: number | null };
  /** The application's `send` call waits for memory. */
  'buffer-full': OfBatch & { producer: string };
  'request-sent': OfBatch & {
    producer: string;
    broker: number;
    acks: Acks;
    attempt: number;
    bytes: number;
    /** Since the batch got its first record. */
    waitedMs: number;
  };
  /** `awaiting` names the followers whose copies the response waits for. */
  appended: OfBatch & OfReplica & { offset: number; acks: Acks; awaiting: Ids };
  'append-refused': OfBatch & OfReplica & { error: ProduceError; isr: Ids; minIsr: number };
  'duplicate-recognised': OfBatch & OfReplica & { offset: number; sequence: number };
  'response-dropped': { producer: string; broker: number };
  /** The producer will try again. */
  'attempt-failed': OfBatch & { producer: string; broker: number; error: ProduceError; attempt: number };
  /** `holders` are the brokers that had the records when the leader answered. */
  'send-acked': OfBatch & {
    producer: string;
    broker: number;
    offset: number;
    acks: Acks;
    latencyMs: number;
    holders: Ids;
  };
  'send-unconfirmed': OfBatch & { producer: string };
  'send-failed': OfBatch & {
    producer: string;
    error: ProduceError;
    reason: 'delivery-timeout' | 'block-timeout' | 'no-retries-left' | 'not-retriable' | 'transaction-over';
    afterMs: number;
  };
  'record-lost': OfBatch & { reason: LossReason; acks: Acks; wasCommitted: boolean; leader: number | null };

  replicated: OfBatch & OfReplica & { leader: number; offset: number };
  /** The leader learned a follower's log end from its fetch. */
  'follower-reported': OfReplica & { follower: number; offset: number };
  'watermark-advanced': OfBatch & OfReplica & { from: number; to: number; isr: Ids };
  'watermark-held': OfReplica & { watermark: number; isr: Ids; minIsr: number };
  /** A follower got the leader's watermark in a fetch response. */
  'watermark-learned': OfReplica & { to: number };
  'follower-lagging': OfReplica & { follower: number; lagMs: number; limitMs: number };
  'follower-caught-up': OfReplica & { follower: number; offset: number };
  truncated: OfBatch & OfReplica & { from: number; to: number; reason: TruncationReason };

  'isr-changed': { partition: PartitionId; isr: Ids; added: Ids; removed: Ids; minIsr: number; reason: ChangeReason };
  'elr-changed': { partition: PartitionId; elr: Ids; added: Ids; removed: Ids; reason: ChangeReason };
  'leader-elected': {
    partition: PartitionId;
    leader: number;
    previous: number | null;
    epoch: number;
    basis: ElectionBasis;
  };
  'partition-offline': { partition: PartitionId; previous: number; elr: Ids };
  'election-refused': {
    partition: PartitionId;
    election: 'preferred' | 'unclean';
    reason: 'not-needed' | 'no-candidate';
  };

  'broker-stopping': { broker: number };
  'broker-down': { broker: number; how: DownCause };
  'broker-fenced': { broker: number; silentMs: number; timeoutMs: number };
  'broker-starting': { broker: number };
  /** The controller still holds the session of the broker's last process. */
  'registration-refused': { broker: number; timeoutMs: number };
  'broker-registered': { broker: number; cleanShutdown: boolean };
  'broker-up': { broker: number };
  'broker-isolated': { broker: number };
  'broker-reconnected': { broker: number };
  'link-cut': OfLink;
  'link-slowed': OfLink & { delayMs: number };
  'link-healed': OfLink;

  'segment-rolled': OfReplica & { baseOffset: number; reason: 'size' | 'time' | 'all-expired' };
  'segment-deleted': OfBatch & OfReplica & { baseOffset: number; reason: 'time' | 'size' | 'log-start' };
  /** `records` are the ones removed. */
  'log-compacted': OfBatch & OfReplica & { upToOffset: number };

  'consumer-joined': { consumer: string; group: string };
  'consumer-left': {
    consumer: string;
    group: string;
    reason: 'closed' | 'session-expired' | 'poll-overdue' | 'rebalance-timeout';
  };
  'consumer-stalled': { consumer: string; group: string; forMs: number };
  /** The application has not polled for `max.poll.interval.ms`. */
  'poll-overdue': { consumer: string; group: string; limitMs: number };
  'static-member-closed': { consumer: string; group: string; sessionTimeoutMs: number };
  /** The consumer has taken the place that the group kept under this instance id. */
  'member-replaced': { consumer: string; group: string; instanceId: string };
  'consumer-crashed': { consumer: string; group: string; sessionTimeoutMs: number };
  'rebalance-started': { group: string; reason: 'joined' | 'left' | 'partitions-added' | 'handover' };
  'partitions-revoked': { consumer: string; group: string; partitions: readonly PartitionId[] };
  /** The consumer has found that it is no longer a member, too late to commit. */
  'partitions-lost': { consumer: string; group: string; partitions: readonly PartitionId[] };
  'partitions-assigned': { consumer: string; group: string; generation: number; partitions: readonly PartitionId[] };
  'position-set': {
    consumer: string;
    partition: PartitionId;
    from: number | null;
    to: number;
    reason: PositionReason;
    target: SeekTarget;
  };
  'records-read': OfBatch & { consumer: string; group: string; offset: number };
  /** A poll returned them and the position is past them, but the application has not processed them yet. */
  'records-held': OfBatch & { consumer: string; group: string; offset: number };
  /** The consumer's process ended while it held them. */
  'records-abandoned': OfBatch & { consumer: string; group: string };
  /** A poll found nothing more. `hidden` records lie past the watermark, and `withheld` ones behind an open transaction. */
  'poll-ended': { consumer: string; count: number; hidden: number; withheld: number };
  'offset-committed': { consumer: string; group: string; partition: PartitionId; offset: number; automatic: boolean };
  'consumer-error': { consumer: string; partition: PartitionId | null; error: ConsumerError };
  /** The broker has read the group from `partition`, which it now leads. `commits` counts partitions. */
  'coordinator-loaded': OfReplica & { group: string; members: number; commits: number };
  'coordinator-resigned': OfReplica & { group: string };
  'coordinator-found': { consumer: string; group: string; broker: number };
  /** The first of the group's writes to fail since one last succeeded. */
  'group-write-failed': OfReplica & { group: string; reason: 'refused' | 'timeout'; timeoutMs: number };
  /** No member of the group subscribes to their topic. */
  'offsets-expired': { group: string; partitions: readonly PartitionId[]; retentionMs: number };

  'producer-crashed': { producer: string };
  /** They had no result when their producer crashed, and never will. */
  'send-abandoned': OfBatch & { producer: string };
  'producer-initialised': OfTransaction & { producer: string; epoch: number };
  'transaction-begun': OfTransaction & { producer: string };
  /** The coordinator has added these. The first ones start the timeout. */
  'transaction-extended': OfTransaction & { partitions: readonly PartitionId[]; timeoutMs: number };
  /** The coordinator didn't add the partition to the transaction. */
  'transaction-append-refused': OfBatch &
    OfReplica & { error: ProduceError; reason: 'unavailable' | 'concurrent' | 'fenced' | 'unknown-id' };
  /** The coordinator's log has the decision. `epoch` is that of the transaction's records. */
  'transaction-decided': OfTransaction & {
    producerId: number;
    epoch: number;
    result: TransactionResult;
    reason: 'asked' | 'timeout' | 'fenced' | 'loaded';
    partitions: readonly PartitionId[];
    timeoutMs: number;
  };
  'marker-written': OfTransaction & OfReplica & { offset: number; result: TransactionResult };
  /** The partition had no leader. Its records stay open until the producer's next marker there, and share that one's result. */
  'marker-skipped': OfTransaction & { partition: PartitionId; result: TransactionResult };
  'marker-committed': OfTransaction & OfReplica & { result: TransactionResult; lastStableOffset: number };
  'transaction-completed': OfTransaction & { result: TransactionResult };
  /** The client has its answer. */
  'transaction-ended': { producer: string; result: TransactionResult };
  /** The client can now only abort, or after a fatal error only close. */
  'transaction-doomed': { producer: string; error: ProduceError; isFatal: boolean };
  'transaction-call-failed': { producer: string; call: TransactionCall; error: ProduceError };
  /** The broker has read the transaction from `partition`, which it now leads. */
  'transaction-loaded': OfTransaction & OfReplica & { status: 'empty' | 'ongoing' | 'prepare' | 'complete' };
  'transaction-write-failed': OfTransaction & OfReplica;
  'transactional-id-expired': OfTransaction & { afterMs: number };
  'offset-pending': OfTransaction & { group: string; partition: PartitionId; offset: number };
  /** Its transaction was aborted. */
  'offset-dropped': { group: string; partition: PartitionId; offset: number };
  /** UNSTABLE_OFFSET_COMMIT: the consumer gets no starting positions while these have pending offsets. */
  'offsets-unstable': { consumer: string; group: string; partitions: readonly PartitionId[] };
  'aborted-skipped': OfBatch & { consumer: string };

  'partitions-added': { topic: string; from: number; to: number };
  /** `usable` brokers are registered and not shutting down; `unfenced` of them could lead. */
  'partitions-refused': { topic: string; factor: number; usable: number; unfenced: number };
  /** `replicas` is the target. */
  'reassignment-started': { partition: PartitionId; replicas: Ids; adding: Ids; removing: Ids };
  'reassignment-completed': { partition: PartitionId; replicas: Ids };
  'reassignment-cancelled': { partition: PartitionId; replicas: Ids };
  'reassignment-refused': { partition: PartitionId; reason: 'no-change' | 'none-under-way' | 'needs-unclean-election' };
  /** The broker has learned that the partition is no longer assigned to it. */
  'replica-deleted': OfReplica;
  'topic-altered': { topic: string; settings: Partial<TopicSettings> };
  marked: { name: string };
}

export type FactType = keyof FactValues;
export type FactBody = { [Type in FactType]: { type: Type } & FactValues[Type] }[FactType];
export type Fact = FactBody & Stamp;
export type FactOf<Type extends FactType> = Extract<Fact, { type: Type }>;
