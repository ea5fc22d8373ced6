import type { ConsumerSettings } from '../experiment/settings.ts';
import type { EpochEnd } from '../log/epochs.ts';
import type { RecordData, StateRecord, StateWrite } from '../log/record-format.ts';
import type { Batch, Sequencing } from '../log/state.ts';
import type {
  Acks,
  ConsumerError,
  DownCause,
  FactId,
  FactValues,
  PartitionId,
  ProduceError,
  RecordId,
} from './facts.ts';
import type { Image } from './metadata.ts';
import type { BetweenMembers, ToBootstrap } from './quorum.ts';
import type {
  ToTransactionalBroker,
  ToTransactionalGroups,
  ToTransactionalProducer,
  ToTransactionCoordinator,
} from './transaction-messages.ts';

/** Everything that one node can say to another. A message never changes, and points into no node's state. */

/**
 * A broker's address is its id. The clients' follow these two, downwards. With a quorum, the first is that of whichever
 * broker a client asks.
 */
export const CONTROLLER = -1;
export const COORDINATOR = -2;
/** Of the group coordinator in a broker's process. These lie below every client's. */
export const coordinatorOn = (broker: number): number => -1000 - 2 * broker;
/** Of the transaction coordinator there, or with null of the one outside the faults. */
export const transactionCoordinatorOn = (broker: number | null): number => coordinatorOn(broker ?? -1) - 1;
/** Of the connection that each producer has to each broker from the start. */
export const FIRST_SOCKET_ID = 0;

/** One attempt at one batch. */
export interface SentBatch {
  readonly partition: PartitionId;
  readonly records: readonly RecordData[];
  readonly ids: readonly RecordId[];
  readonly bytes: number;
  readonly sequencing: Sequencing | null;
  readonly cause: FactId;
}

/** `invalid` names the records that the broker found fault with, if the fault is theirs. */
export type BatchRefusal = Readonly<{ error: ProduceError; invalid?: readonly RecordId[] }>;

export type BatchAnswer = Readonly<
  { cause: FactId | null } & (BatchRefusal | { error: null; offset: number; holders: readonly number[] })
>;

export type FetchAnswer = Readonly<
  | { kind: 'data'; batches: readonly Batch[]; highWatermark: number; logStartOffset: number }
  | { kind: 'diverged'; leaderEnd: EpochEnd; highWatermark: number }
  | { kind: 'out-of-range'; logStartOffset: number; logEndOffset: number }
  | { kind: 'not-leader' }
>;

/** The next offset to read, and the leader epoch of the record before it, by which a truncation is noticed. */
export interface Position {
  readonly offset: number;
  readonly epoch: number | null;
}

export type OffsetAsk = Readonly<{ kind: 'earliest' } | { kind: 'latest' } | { kind: 'time'; timestampMs: number }>;

export type ConsumerAnswer = Readonly<
  /** `aborted` are among `batches`: it is the client that drops them. */
  | { kind: 'data'; batches: readonly Batch[]; aborted: readonly Batch[] }
  | { kind: 'offset'; offset: number }
  | { kind: 'diverged'; epoch: number; endOffset: number }
  | { kind: 'out-of-range' }
  | { kind: 'not-leader' }
>;

/** A request, and the answer that repeats its number. */
export interface Numbered {
  partition: PartitionId;
  id: number;
}

/** A consumer that closes or crashes and then joins again is another member. */
export interface OfMember {
  group: string;
  memberId: number;
  /** Empty unless the member is static. */
  instanceId: string;
}

export interface ToBroker {
  connect: object;
  /** The client has closed its end. */
  disconnect: { socketId: number };
  produce: { socketId: number; producer: string; acks: Acks; timeoutMs: number; batches: readonly SentBatch[] };
  fetch: Numbered & {
    incarnation: number;
    leaderEpoch: number;
    offset: number;
    lastEpoch: number | null;
    /** What the follower has already been told. An answer that adds nothing to it is not sent. */
    highWatermark: number;
    logStartOffset: number;
  };
  'fetch-response': Numbered & { result: FetchAnswer };
  'consumer-fetch': Numbered & { ask: OffsetAsk | ({ kind: 'fetch' } & Position); readsCommitted: boolean };
  /** Stands for the end of a fetch that the consumer doesn't renew. */
  'consumer-fetch-cancel': { partition: PartitionId };
  /** From a tenant. A repeat says only what the log already says, and may be skipped. */
  'shard-append': Numbered & { key: string; records: readonly StateWrite[]; isRepeat: boolean };
  'metadata-update': { image: Image };
  'alter-isr-refusal': Numbered;
  /** Without an image, a refusal. */
  'register-response': { image: Image | null; attempt: number };
  /** Only a quorum is waited for. */
  'shutdown-approved': object;
  /** From the controller in its process. */
  'fatal-error': object;
}

interface FromBrokers {
  register: { incarnation: number; stoppedCleanly: boolean; attempt: number };
  'broker-heartbeat': object;
  unfence: object;
  'begin-shutdown': object;
  'end-shutdown': object;
  'alter-isr': Numbered & {
    isr: readonly number[];
    /** Of each of `isr`, as the leader knows them. */
    incarnations: readonly (number | undefined)[];
    partitionEpoch: number;
    reason: 'lag' | 'caught-up';
  };
}

export interface ToController extends FromBrokers, FromClients {
  /** A broker takes up the metadata log again. */
  'metadata-fetch': object;
}

/** With a quorum, a broker talks to the member in its own process. */
export interface ToMember
  extends FromBrokers,
    BetweenMembers,
    Pick<ToBroker, 'alter-isr-refusal' | 'shutdown-approved'> {
  'process-ended': { how: DownCause };
}

export interface FromClients {
  /** A client's, answered unless the image is still the one at `knownOffset`. */
  'metadata-request': { knownOffset: number | null };
  'find-coordinator': { topic: string; key: string };
  /** Stands for a client's asking again and again. It is answered when the metadata next changes. */
  'metadata-watch': object;
}

/** From a broker to a coordinator in its process. A shard is one partition of that coordinator's topic. */
export interface ToTenant {
  /** With the whole log if the broker leads the partition, and with none once it doesn't. */
  'shard-role': { partition: PartitionId; records: readonly StateRecord[] | null };
  'shard-wants-repeats': { partition: PartitionId };
  'shard-append-response': { key: string; id: number; result: 'stored' | 'refused' | 'skipped' };
}

export interface ToCoordinator {
  /** Stands for a connection, and a first request that the coordinator accepts. */
  'coordinator-connect': { group: string };
  /** A new member has generation 0. */
  'join-group': OfMember & {
    consumer: string;
    protocol: ConsumerSettings['group.protocol'];
    topic: string;
    partitionCount: number;
    generation: number;
    sessionTimeoutMs: number;
    rebalanceTimeoutMs: number;
    owned: readonly number[];
  };
  /** The connection closed under a join that was waiting. */
  'join-abandoned': OfMember;
  /** From the group's leader: what each member is to own, in the order of `join-response`. */
  'sync-group': OfMember & {
    assignments: readonly (readonly number[])[];
    partitionCounts: ReadonlyMap<string, number>;
  };
  /**
   * Under the consumer protocol: the heartbeat that confirms an assignment. Without `owned`, it stands for the
   * coordinator's own noticing that the topic has grown.
   */
  'member-report': OfMember & { owned: readonly number[] | null; partitionCount: number };
  'group-heartbeat': OfMember;
  'rebalance-request': OfMember & { reason: FactValues['rebalance-started']['reason'] };
  'leave-group': OfMember & { reason: 'closed' | 'poll-overdue' };
  /** It has an id if the consumer waits for the answer. */
  'offset-commit': OfMember & {
    id: number | null;
    consumer: string;
    offsets: ReadonlyMap<PartitionId, Position>;
    automatic: boolean;
    hasLeft: boolean;
  };
  'describe-group': { group: string };
}

export interface ToProducer {
  'metadata-response': { image: Image };
  /** Without a socket, a refusal. */
  'connect-response': { socketId: number | null };
  'connection-closed': { socketId: number };
  'produce-response': { socketId: number; batches: readonly SentBatch[]; answers: readonly BatchAnswer[] };
}

export interface ToConsumer {
  'find-coordinator-response': { broker: number | null };
  /** Stands for nothing in Kafka. It only wakes the timer of the automatic commits. */
  'repeats-wanted': object;
  'coordinator-ready': { broker: number; generation: number };
  /** Stands for NOT_COORDINATOR, COORDINATOR_NOT_AVAILABLE and a closed connection. It returns what was not done. */
  'not-coordinator': { request: GroupRequest | null };
  'metadata-response': { image: Image };
  'metadata-changed': object;
  'consumer-fetch-response': Numbered & { answer: ConsumerAnswer };
  /** The group's leader gets what each member owns of the topic that it reads. */
  'join-response': { topics: readonly string[]; owned: readonly (readonly number[])[] | null };
  'sync-response': { memberId: number; partitions: readonly number[]; partitionCount: number; generation: number };
  'rebalance-in-progress': { memberId: number };
  /** The sender is of no current generation, or, which is fatal, another has its instance id. `committing` is of a `commitSync`. */
  'member-refused': { memberId: number; fatal: ConsumerError | null; committing: PartitionId | null };
  /** Stands for the automatic commits that an idle owner leaves out: another member has committed in its partition. */
  'commit-overwritten': { partition: PartitionId };
  'offset-commit-response': { id: number | null; offsets: ReadonlyMap<PartitionId, Position> };
  'describe-group-response': {
    isRebalancing: boolean;
    committed: ReadonlyMap<PartitionId, Position>;
    unstable: readonly PartitionId[];
  };
  /** Stands for asking again and again after UNSTABLE_OFFSET_COMMIT. */
  'offsets-stable': object;
}

type Bodies = ToBroker &
  ToController &
  ToMember &
  ToBootstrap &
  ToTenant &
  ToCoordinator &
  ToProducer &
  ToConsumer &
  ToTransactionCoordinator &
  ToTransactionalBroker &
  ToTransactionalGroups &
  ToTransactionalProducer;

export type MessageType = keyof Bodies;
export type MessageOf<Type extends MessageType> = Readonly<{ type: Type } & Bodies[Type]>;
export type NodeMessage = { [Type in MessageType]: MessageOf<Type> }[MessageType];
export type GroupRequest = { [Type in keyof ToCoordinator]: MessageOf<Type> }[keyof ToCoordinator];

/** Asks for the metadata, unless it is still this. */
export function requestFor(known: Image | null): MessageOf<'metadata-request'> {
  return { type: 'metadata-request', knownOffset: known?.offset ?? null };
}
