import type { BrokerSettings, TopicSettings } from '../../experiment/settings.ts';
import type { Address, FactId, Timer } from '../../kernel/state.ts';
import type { Task } from '../../kernel/task.ts';
import { type Batch, createLog, type Entry, type Log } from '../../log/state.ts';
import type { Context } from '../../protocol/context.ts';
import type { DownCause, PartitionId, TruncationReason } from '../../protocol/facts.ts';
import type { BatchAnswer, MessageOf } from '../../protocol/messages.ts';
import { effectiveMinIsr, type Image, type PartitionState } from '../../protocol/metadata.ts';

export type BrokerStatus = 'running' | 'stopping' | 'down' | 'starting';

/** Where a broker turns to the code of transactions. */
export interface BrokerTransactions {
  admit(ctx: Context, serving: Serving): void;
  settleMarker(ctx: Context, leadership: Leadership, request: MessageOf<'write-marker'>, isStored: boolean): void;
}

export interface Broker {
  readonly id: number;
  readonly config: BrokerSettings;
  /** The controller, or with a quorum the member of it in this broker's process. */
  readonly controller: Address;
  /** The coordinators in its process, by the topic that each keeps its state in. */
  readonly tenants: Map<string, Address>;
  transactions: BrokerTransactions | null;
  /** Where it turns to the cleaner's code, once a compacted log has a closed segment. */
  readonly cleanLog: (ctx: Context, replica: Replica) => void;
  /** Durable, as are each replica's log and checkpoint. */
  readonly replicas: Map<PartitionId, Replica>;
  /** Kafka's clean-shutdown file: written by a controlled stop, used up by the next registration. */
  stoppedCleanly: boolean;
  /** These two stand for random ids: of the process, and of its requests and sockets. */
  incarnation: number;
  lastId: number;

  status: BrokerStatus;
  downCause: DownCause | null;
  /** What it has heard from the controller; null until its process has registered. */
  image: Image | null;
  sockets: Socket[];
  /** Why it last closed a socket of each client. */
  readonly closedBy: Map<Address, FactId | null>;
  /** The `stop` or `start` in progress. */
  task: Task | null;
  readonly heartbeat: Timer;
  readonly periodicTasks: Timer[];
}

export interface Replica {
  readonly broker: Broker;
  readonly partition: PartitionId;
  log: Log;
  /** The watermark that a restart finds on disk. */
  checkpointedWatermark: number;

  highWatermark: number;
  /** The partition and its topic as this broker last heard of them. */
  state: PartitionState;
  settings: TopicSettings;
  leadership: Leadership | null;
  /** The one fetch that a follower has outstanding; an answer to any other is stale. */
  fetch: MessageOf<'fetch'> | null;
  /** The latest deletion of a segment, which explains a reader finding its position gone. */
  trimmedBy: FactId | null;
  /** What truncations took from this log, kept only so that a view can show it. */
  ghosts: { entry: Entry; reason: TruncationReason }[];
}

export interface Leadership {
  readonly replica: Replica;
  epochStartOffset: number;
  followers: FollowerProgress[];
  /** Sent to the controller and not yet answered. */
  proposal: MessageOf<'alter-isr'> | null;
  waitingProduces: WaitingProduce[];
  waitingConsumers: WaitingConsumer[];
  /** A tenant's appends, and markers, that the watermark has yet to pass. */
  readonly waitingWrites: (({ key: string; id: number } | { marker: MessageOf<'write-marker'> }) & {
    endOffset: number;
  })[];
  /** The brokers that the latest append waited for, and those that the latest acknowledgement named. */
  lastAwaited: readonly number[];
  lastHolders: readonly number[];
}

/** What a leader knows of one follower, all of it from that follower's fetches. */
export interface FollowerProgress {
  readonly leadership: Leadership;
  readonly id: number;
  /** -1 until its first fetch in this epoch. */
  logEndOffset: number;
  incarnation: number | null;
  lastCaughtUpMs: number;
  lastFetchMs: number;
  leaderEndAtLastFetch: number;
  /** A fetch that found nothing new, and waits for an append or for `fetchWait`. */
  parked: MessageOf<'fetch'> | null;
  readonly fetchWait: Timer;
}

/** The broker's end of a producer's connection. */
export interface Socket {
  readonly broker: Broker;
  readonly id: number;
  readonly client: Address;
  unread: MessageOf<'produce'>[];
  serving: Serving | null;
  hasTimeoutCheck: boolean;
  closedByClient: boolean;
  wasReset: boolean;
}

export interface Serving {
  readonly socket: Socket;
  readonly request: MessageOf<'produce'>;
  readonly deadlineMs: number;
  /** One for each of the request's batches. */
  readonly answers: (BatchAnswer | null)[];
  /** While the transaction coordinator is asked: its broker, or null outside the faults. */
  awaited: number | null | undefined;
}

export interface WaitingProduce {
  readonly serving: Serving;
  /** Of its batch in the request. */
  readonly place: number;
  readonly batch: Batch;
}

export interface WaitingConsumer {
  readonly client: Address;
  readonly request: MessageOf<'consumer-fetch'>;
}

export function createReplica(broker: Broker, state: PartitionState, settings: TopicSettings): Replica {
  return {
    broker,
    partition: state.id,
    log: createLog(),
    checkpointedWatermark: 0,
    highWatermark: 0,
    state,
    settings,
    leadership: null,
    fetch: null,
    trimmedBy: null,
    ghosts: [],
  };
}

export function minIsrOf(replica: Replica): number {
  return effectiveMinIsr(replica.state, replica.settings);
}

export function isUnderMinIsr(replica: Replica): boolean {
  return replica.state.isr.length < minIsrOf(replica);
}

/** Whether it takes requests. A broker that is shutting down still does, until it closes. */
export function isServing({ status }: Pick<Broker, 'status'>): boolean {
  return status === 'running' || status === 'stopping';
}
