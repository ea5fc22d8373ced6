import type { FactId, PartitionId } from '../core/facts.ts';
import type { Node } from '../core/network.ts';
import type { Timer } from '../core/timer.ts';
import type { TopicSettings } from '../experiment/settings.ts';

/** Frozen; a change makes a new one with a higher `partitionEpoch`. */
export interface PartitionState {
  readonly id: PartitionId;
  readonly topic: string;
  readonly index: number;
  readonly replicas: readonly number[];
  readonly leader: number | null;
  readonly leaderEpoch: number;
  readonly partitionEpoch: number;
  readonly isr: readonly number[];
  readonly elr: readonly number[];
  /** Who led when the partition went offline. */
  readonly lastKnownLeader: number | null;
  readonly changedBy: FactId | null;
  readonly electedBy: FactId | null;
}

export interface TopicState {
  readonly settings: TopicSettings;
  /** Those of `settings` that were set on the topic itself. */
  readonly overrides: Partial<TopicSettings>;
  readonly partitions: readonly PartitionId[];
}

/** The cluster's metadata at one moment. Frozen, so brokers and clients can each hold an older one. */
export interface Image {
  readonly partitions: ReadonlyMap<PartitionId, PartitionState>;
  readonly topics: ReadonlyMap<string, TopicState>;
  /** Unfenced brokers that are not shutting down, each with the number of its registered process. */
  readonly activeBrokers: ReadonlyMap<number, number>;
}

export interface Registration {
  incarnation: number;
  status: 'active' | 'shutting-down' | 'fenced';
  /** Behind the truth while heartbeats flow; read it through `lastHeartbeatMs`. */
  lastHeartbeatMs: number;
}

export interface Controller extends Node {
  partitions: Map<PartitionId, PartitionState>;
  topics: Map<string, TopicState>;
  registrations: Map<number, Registration>;
  /** The last one published. */
  image: Image;
  sessionCheck: Timer;
  balanceCheck: Timer;
  uncleanCheck: Timer;
}

export function partitionId(topic: string, index: number): PartitionId {
  return `${topic}-${index}`;
}

/** A minimum above the replication factor acts as the factor. */
export function effectiveMinIsr(state: PartitionState, settings: TopicSettings): number {
  return Math.min(settings['min.insync.replicas'], state.replicas.length);
}
