import type { ConsumerRequest } from '../consumer/state.ts';
import { effectiveMinIsr, type Image, type PartitionState } from '../controller/state.ts';
import type { DownCause, FactId, PartitionId, TruncationReason } from '../core/facts.ts';
import type { Node } from '../core/network.ts';
import type { Task } from '../core/task.ts';
import type { Timer } from '../core/timer.ts';
import type { TopicSettings } from '../experiment/settings.ts';
import type { Entry, Log } from '../log/state.ts';
import type { BatchSend, ProduceRequest, Socket } from '../producer/state.ts';

export type BrokerStatus = 'running' | 'stopping' | 'down' | 'starting';

/** The network between two brokers; both ends hold the same object. */
export interface BrokerLink {
  cutBy: FactId | null;
  slowedBy: FactId | null;
  delayMs: number;
}

export interface Broker extends Node {
  readonly id: number;
  readonly rack: string | null;
  status: BrokerStatus;
  /** Grows whenever the process ends, so that events meant for the old one can tell. */
  incarnation: number;
  downCause: DownCause | null;
  downedBy: FactId | null;
  isolatedBy: FactId | null;
  /** Kafka's clean-shutdown file: written by a controlled stop, used up by the next registration. */
  stoppedCleanly: boolean;
  /** What it has heard from the controller; null until its process has registered. */
  image: Image | null;
  replicas: Map<PartitionId, Replica>;
  links: Map<number, BrokerLink>;
  sockets: Socket[];
  /** The `stop` or `start` in progress. */
  task: Task | null;
  heartbeat: Timer;
  lagCheck: Timer;
  checkpoint: Timer;
  retentionCheck: Timer;
  cleaner: Timer;
}

export interface Replica {
  readonly broker: Broker;
  readonly partition: PartitionId;
  log: Log;
  highWatermark: number;
  /** The watermark that a restart would find on disk. */
  checkpointedWatermark: number;
  /** The partition and its topic as this broker last heard of them. */
  state: PartitionState;
  settings: TopicSettings;
  leadership: Leadership | null;
  /** The one fetch that a follower has outstanding; an answer to any other is stale. */
  fetch: FollowerFetch | null;
  /** The latest deletion of a segment, which explains a reader finding its position gone. */
  trimmedBy: FactId | null;
  /** What truncations took from this log, kept only so that a view can show it. */
  ghosts: { entry: Entry; reason: TruncationReason }[];
}

export interface FollowerFetch {
  readonly follower: Replica;
  readonly leader: Broker;
  readonly leaderEpoch: number;
  readonly offset: number;
  readonly lastEpoch: number | null;
  /**
   * The watermark that came with a divergence, which a follower doesn't apply. The fetch session counts it as
   * delivered all the same, and leaves the partition out of its answers until something changes.
   */
  readonly ignoredWatermark?: number;
}

export interface IsrProposal {
  readonly isr: readonly number[];
  readonly partitionEpoch: number;
  readonly reason: 'lag' | 'caught-up';
}

export interface Leadership {
  readonly replica: Replica;
  readonly epochStartOffset: number;
  followers: FollowerProgress[];
  /** Sent to the controller and not yet answered. */
  proposal: IsrProposal | null;
  waitingProduces: WaitingProduce[];
  waitingConsumers: ConsumerRequest[];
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
  parked: FollowerFetch | null;
  fetchWait: Timer;
}

export interface WaitingProduce {
  readonly request: ProduceRequest;
  readonly send: BatchSend;
  readonly baseOffset: number;
  readonly requiredOffset: number;
}

export function minIsrOf(replica: Replica): number {
  return effectiveMinIsr(replica.state, replica.settings);
}

export function isUnderMinIsr(replica: Replica): boolean {
  return replica.state.isr.length < minIsrOf(replica);
}

/** Whether it takes requests. A broker that is shutting down still does, until it closes. */
export function isServing(broker: Broker): boolean {
  return broker.status === 'running' || broker.status === 'stopping';
}
