import type { Fact, FactType, FactValues, LedgerEntry, SendOutcome } from '@offset-zero/sim';

/** The names that the engine has only as types. A list that lacks a name, or has one too many, doesn't compile. */

type Listed = string | readonly string[];
type Words<Given> = Given extends readonly (infer Line)[]
  ? Words<Line>
  : Given extends `${infer First} ${infer Rest}`
    ? First | Words<Rest>
    : Exclude<Given, ''>;
type Differing<Given, Wanted> = Exclude<Words<Given>, Wanted> | Exclude<Wanted, Words<Given>>;
type Exact<Given, Wanted> = {
  [Key in keyof Wanted & keyof Given]: [Differing<Given[Key], Wanted[Key]>] extends [never]
    ? unknown
    : { lackingOrStray: Differing<Given[Key], Wanted[Key]> };
};

function namesOf<Wanted>() {
  return <const Given extends Record<keyof Wanted, Listed>>(
    given: Given & Exact<Given, Wanted>,
  ): ReadonlyMap<string, string[]> =>
    new Map(Object.entries<Listed>(given).map(([key, lines]) => [key, String(lines).match(/[^ ,]+/g) ?? []]));
}

type ValuesOf<Field extends string> = Extract<Fact, Record<Field, unknown>>[Field];

/** The fields of each item. A fact also has those of its type. */
export const ITEM_FIELDS = namesOf<{ facts: keyof Fact; ledger: keyof LedgerEntry; sends: keyof SendOutcome }>()({
  facts: 'type id atMs cause',
  ledger: [
    'id producer topic partition key value result error sentAtMs latencyMs',
    'offsets holders reads skippedBy fates fate',
  ],
  sends: 'key value result partition offset error attempts',
});

export const FACT_FIELDS = namesOf<{ [Type in FactType]: keyof FactValues[Type] }>()({
  'record-sent': 'partition records producer placement',
  'send-blocked': 'partition records producer leader',
  'buffer-full': 'partition records producer',
  'request-sent': 'partition records producer broker acks attempt bytes waitedMs',
  appended: 'partition records broker offset acks awaiting',
  'append-refused': 'partition records broker error isr minIsr',
  'duplicate-recognised': 'partition records broker offset sequence',
  'response-dropped': 'producer broker',
  'attempt-failed': 'partition records producer broker error attempt',
  'send-acked': 'partition records producer broker offset acks latencyMs holders',
  'send-unconfirmed': 'partition records producer',
  'send-failed': 'partition records producer error reason afterMs',
  'record-lost': 'partition records reason acks wasCommitted leader',
  replicated: 'partition records broker leader offset',
  'follower-reported': 'broker partition follower offset',
  'watermark-advanced': 'partition records broker from to isr',
  'watermark-held': 'broker partition watermark isr minIsr',
  'watermark-learned': 'broker partition to',
  'follower-lagging': 'broker partition follower lagMs limitMs',
  'follower-caught-up': 'broker partition follower offset',
  truncated: 'partition records broker from to reason',
  'isr-changed': 'partition isr added removed minIsr reason',
  'elr-changed': 'partition elr added removed reason',
  'leader-elected': 'partition leader previous epoch basis',
  'partition-offline': 'partition previous elr',
  'election-refused': 'partition election reason',
  'broker-stopping': 'broker',
  'broker-down': 'broker how',
  'broker-fenced': 'broker silentMs timeoutMs',
  'broker-starting': 'broker',
  'registration-refused': 'broker timeoutMs',
  'broker-registered': 'broker cleanShutdown',
  'broker-up': 'broker',
  'broker-isolated': 'broker',
  'broker-reconnected': 'broker',
  'link-cut': 'link toController',
  'link-slowed': 'link toController delayMs',
  'link-healed': 'link toController',
  'segment-rolled': 'broker partition baseOffset reason',
  'segment-deleted': 'partition records broker baseOffset reason',
  'log-compacted': 'partition records broker upToOffset',
  'consumer-joined': 'consumer group',
  'consumer-left': 'consumer group reason',
  'consumer-stalled': 'consumer group forMs',
  'poll-overdue': 'consumer group limitMs',
  'static-member-closed': 'consumer group sessionTimeoutMs',
  'member-replaced': 'consumer group instanceId',
  'consumer-crashed': 'consumer group sessionTimeoutMs',
  'rebalance-started': 'group reason',
  'partitions-revoked': 'consumer group partitions',
  'partitions-lost': 'consumer group partitions',
  'partitions-assigned': 'consumer group generation partitions',
  'position-set': 'consumer partition from to reason target',
  'records-read': 'partition records consumer group offset',
  'records-held': 'partition records consumer group offset',
  'records-abandoned': 'partition records consumer group',
  'poll-ended': 'consumer count hidden withheld',
  'offset-committed': 'consumer group partition offset automatic',
  'consumer-error': 'consumer partition error',
  'coordinator-loaded': 'broker partition group members commits',
  'coordinator-resigned': 'broker partition group',
  'coordinator-found': 'consumer group broker',
  'group-write-failed': 'broker partition group reason timeoutMs',
  'offsets-expired': 'group partitions retentionMs',
  'producer-crashed': 'producer',
  'send-abandoned': 'partition records producer',
  'producer-initialised': 'transactionalId producer epoch',
  'transaction-begun': 'transactionalId producer',
  'transaction-extended': 'transactionalId partitions timeoutMs',
  'transaction-append-refused': 'partition records broker error reason',
  'transaction-decided': 'transactionalId producerId epoch result reason partitions timeoutMs',
  'marker-written': 'transactionalId broker partition offset result',
  'marker-skipped': 'transactionalId partition result',
  'marker-committed': 'transactionalId broker partition result lastStableOffset',
  'transaction-completed': 'transactionalId result',
  'transaction-ended': 'producer result',
  'transaction-doomed': 'producer error isFatal',
  'transaction-call-failed': 'producer call error',
  'transaction-loaded': 'transactionalId broker partition status',
  'transaction-write-failed': 'transactionalId broker partition',
  'transactional-id-expired': 'transactionalId afterMs',
  'offset-pending': 'transactionalId group partition offset',
  'offset-dropped': 'group partition offset',
  'offsets-unstable': 'consumer group partitions',
  'aborted-skipped': 'partition records consumer',
  'partitions-added': 'topic from to',
  'partitions-refused': 'topic factor usable unfenced',
  'reassignment-started': 'partition replicas adding removing',
  'reassignment-completed': 'partition replicas',
  'reassignment-cancelled': 'partition replicas',
  'reassignment-refused': 'partition reason',
  'replica-deleted': 'broker partition',
  'topic-altered': 'topic settings',
  marked: 'name',
  'controller-down': 'controller how',
  'controller-up': 'epoch controller logEndOffset',
  'controller-isolated': 'controller',
  'controller-reconnected': 'controller',
  'pre-vote-started': 'epoch controller reason',
  'pre-vote-failed': 'controller granted needed',
  'vote-requested': 'epoch controller',
  'vote-granted': 'epoch controller candidate',
  'controller-elected': 'epoch controller votes',
  'controller-activated': 'epoch controller sessionTimeoutMs',
  'controller-resigned': 'epoch controller reason',
  'metadata-appended': 'controller from to needed',
  'metadata-committed': 'controller from to holders',
  'metadata-truncated': 'controller from to',
  'controller-found': 'epoch controller broker',
  'admin-timed-out': 'step timeoutMs',
  'shutdown-timed-out': 'broker timeoutMs',
  'no-active-controller': '',
});

type Closed = 'placement' | 'error' | 'reason' | 'basis' | 'election' | 'how' | 'call' | 'status' | 'acks' | 'step';

/** Of the fields that take one of a few words, in any type of fact. */
export const FIELD_VALUES = namesOf<{ [Field in Closed]: ValuesOf<Field> }>()({
  placement: 'key sticky random explicit',
  error: [
    'NotLeaderOrFollowerException NotEnoughReplicasException NotEnoughReplicasAfterAppendException',
    'TimeoutException NetworkException OutOfOrderSequenceException InvalidProducerEpochException',
    'RecordTooLargeException RecordBatchTooLargeException InvalidRecordException InvalidTopicException',
    'InvalidTimestampException BufferExhaustedException IllegalArgumentException ConcurrentTransactionsException',
    'InvalidPidMappingException InvalidTxnStateException ProducerFencedException TransactionAbortableException',
    'TransactionAbortedException IllegalStateException CommitFailedException FencedInstanceIdException',
    'KafkaException NoOffsetForPartitionException OffsetOutOfRangeException LogTruncationException',
    'UnreleasedInstanceIdException RebalanceInProgressException',
  ],
  reason: [
    'delivery-timeout block-timeout no-retries-left not-retriable transaction-over not-on-new-leader no-copy-left',
    'never-appended taken-by-deposed-leader hidden-by-abort diverged behind-log-start power-off wipe lag',
    'caught-up fenced shutdown unclean-restart election altered reassigned not-needed no-candidate size time',
    'all-expired log-start closed session-expired poll-overdue rebalance-timeout joined left partitions-added',
    'handover committed no-commit out-of-range truncation seek refused timeout unavailable concurrent unknown-id',
    'asked loaded no-change none-under-way needs-unclean-election leader-silent leader-resigned no-leader',
    'no-majority newer-epoch',
  ],
  basis: 'isr elr preferred last-in-isr last-known-leader unclean',
  election: 'preferred unclean',
  how: 'stop kill power-off wipe registration-timeout fatal-error',
  call: 'begin commit abort send-offsets',
  status: 'empty ongoing prepare complete',
  acks: '0 1 all',
  step: 'add-partitions alter elect reassign',
});
